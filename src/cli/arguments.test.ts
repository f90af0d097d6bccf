import { expect, test } from 'vitest';
import { commandOf } from './arguments';

test.each([
  ['', { type: 'serve', path: undefined, open: true }],
  ['skills --port 0 --no-open', { type: 'serve', path: 'skills', port: 0, open: false }],
  [
    'report . --json --strict',
    { type: 'report', path: '.', json: true, strict: true, profile: 'standard', window: 200_000 },
  ],
  ['report . --profile Claude_Code --window 1.5M', { profile: 'claude-code', window: 1_500_000 }],
  ['report . --window=32,000', { window: 32_000 }],
  ['report . --fail-on-cut --max-catalog 8k', { failOnCut: true, maxCatalog: 8000 }],
  ['trials', { type: 'serve', path: 'trials' }],
  ['shorten --port 0 --no-open', { type: 'serve', path: 'shorten', port: 0 }],
  ['trials . --prompts a --prompts b', { type: 'trials', prompts: ['a', 'b'], model: undefined }],
  ['trials --json . --min-accuracy 57% --picker keywords', { path: '.', json: true, minAccuracy: 0.57 }],
  [
    'shorten . --address localhost:9931/v1/chat/completions --model m --price 0.25,2 --max-cost $3',
    {
      type: 'shorten',
      model: {
        provider: 'compatible',
        address: 'http://localhost:9931/v1',
        price: { input: 0.25, output: 2 },
      },
      cap: { unit: 'dollars', amount: 3 },
    },
  ],
  ['report --help', { type: 'help' }],
])('skillpeel %s', (line, command) => {
  expect(commandOf(line.split(' ').filter(Boolean))).toMatchObject(command);
});

test.each([
  ['report', 'needs a PATH'],
  ['report a b', 'one PATH'],
  ['report . --profile other', 'Choose from: standard'],
  ['report . --window 32.000', '--window takes'],
  ['report . --window 0', '--window takes'],
  ['trials --json', 'needs a PATH'],
  ['trials . --against=', '--against was given an empty value'],
  ['trials . --against --json', '--against needs a value'],
  ['trials . --json=no', '--json takes no value'],
  ['trials . --min-accuracy 80', 'such as 0.8 or 80%'],
  ['trials . --repeats 0', 'from 1 to 10'],
  ['trials . --key secret', 'Unknown option "--key"'],
  ['trials . --model m', '--address URL or with --provider'],
  ['trials . --provider openai', 'Name the model'],
  ['trials . --provider other --model m', 'There is no provider'],
  ['trials . --map label', '--map takes'],
  ['--port 70000', '--port takes'],
  ['. --json', 'Unknown option "--json"'],
])('refuses skillpeel %s', (line, message) => {
  expect(() => commandOf(line.split(' '))).toThrow(message);
});
