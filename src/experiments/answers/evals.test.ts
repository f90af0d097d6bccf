import { expect, test } from 'vitest';
import { checkFrom, readEvals } from './evals';
import type { Check } from './comparison';

const read = (text: string): ReturnType<typeof readEvals> =>
  readEvals({ path: 'evals.json', bytes: new TextEncoder().encode(text) });

test.each<[string, Partial<Check>]>([
  ['Contains "Headline:"', { kind: 'contains', text: 'Headline:' }],
  ['The output includes `go vet`.', { kind: 'contains', text: 'go vet' }],
  ['Does not contain “Best regards”', { kind: 'lacks', text: 'Best regards' }],
  ['不包含「你好」', { kind: 'lacks', text: '你好' }],
  ['Matches /^a+$/i', { kind: 'matches', text: '/^a+$/i' }],
  ['Under 1,200 words', { kind: 'at-most', count: 1199, unit: 'words' }],
  ['不超过200字', { kind: 'at-most', count: 200, unit: 'characters' }],
  ['Contains "a" or "b"', { kind: 'judged' }],
  ['Contains "a" in its title', { kind: 'judged' }],
  ['Each line is under 20 words', { kind: 'judged' }],
])('%s', (sentence, check) => {
  expect(checkFrom(sentence)).toMatchObject(check);
});

test.each([
  '{"evals": [{"prompt": "Hi", "expectations": ["Contains \\"x\\""]}]}',
  '\ufeff{"Evals": [{"Prompt": "Hi", "assertions": [{"text": "Contains \'x\'"},],},]}\r\n',
  '// mine\n[{"query": "Hi", "assertions": [{"type": "contains", "value": "x"}]}]',
  '```json\n[{"prompt": "Hi", "expectations": ["Contains `x`"]}]\n```',
  'prompt: Hi\nexpectations: Contains "x"',
])('reads %j', (text) => {
  expect(read(text)).toEqual({ evals: [{ prompt: 'Hi', checks: [{ kind: 'contains', text: 'x' }] }] });
});

test('an expected output is the criterion when there is no other', () => {
  expect(read('[{"expected_output": "A table"}]')).toEqual({
    evals: [{ prompt: '', checks: [{ kind: 'judged', text: 'A table' }] }],
  });
});

test.each([
  ['{\n"evals": [\n{"prompt" "Hi"}]}', { kind: 'syntax', line: 3 }],
  ['[{"query": "Hi", "should_trigger": true}]', { kind: 'no-checks' }],
  ['', { kind: 'no-checks' }],
])('%j is refused with its cause', (text, cause) => {
  expect(read(text)).toEqual({ fault: cause });
});

test('a typed check keeps every value, and one of another type keeps its type for the judge', () => {
  const assertions = [
    { type: 'not_contains', value: ['Dear', 42] },
    { type: 'not-icontains', value: 'Regards' },
    { type: 'contains-any', value: ['Hi', 'Hello'] },
    { value: 'Contains "x"' },
  ];
  expect(read(JSON.stringify([{ prompt: 'Hi', assertions }]))).toHaveProperty('evals.0.checks', [
    { kind: 'lacks', text: 'Dear' },
    { kind: 'lacks', text: '42' },
    { kind: 'judged', text: 'not-icontains: Regards' },
    { kind: 'judged', text: 'contains-any: Hi, Hello' },
    { kind: 'contains', text: 'x' },
  ]);
});
