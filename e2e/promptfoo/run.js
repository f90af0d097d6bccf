// `npm run test:promptfoo`
import { testOutside } from '../support/test-outside.js';

testOutside({
  prefix: '.cache/promptfoo',
  // The last version that runs on Node 20.
  pinned: { promptfoo: '0.121.20' },
  tests: 'e2e/promptfoo',
  advice: 'promptfoo did not get the outcomes that our own runner gets, or did not run.',
});
