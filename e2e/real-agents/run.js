// `npm run test:agents`
import { testOutside } from '../support/test-outside.js';

testOutside({
  prefix: '.cache/agents',
  pinned: { '@openai/codex': '0.177.3', '@google/gemini-cli': '0.72.0', 'opencode-ai': '1.19.5' },
  tests: 'e2e/real-agents',
  advice: 'A profile differs from its agent, or an agent did not run.',
});
