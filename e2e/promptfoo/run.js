// `npm run test:promptfoo`
import { readFileSync } from 'node:fs';
import { testOutside } from '../support/test-outside.js';

testOutside({
  prefix: '.cache/promptfoo',
  pinned: JSON.parse(readFileSync('src/experiments/outside/promptfoo/folder-package.json', 'utf8'))
    .dependencies,
  tests: 'e2e/promptfoo',
  advice: 'promptfoo did not get the outcomes that our own runner gets, or did not run.',
});
