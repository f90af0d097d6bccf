import { messages } from '../messages.ts';

export default messages({
  title: 'Run elsewhere',
  download: '1. Download',
  batch: 'Batch file',
  noBatch: 'Needs a trial on a model of OpenAI or Anthropic.',
  allAnswered: 'Every request is answered.',
  halfPrice: 'Half the price, within 24 hours: {forecast}.',
  folder: 'promptfoo folder',
  runsRequests: 'Runs the open requests on your machine.',
  runsNothing: 'It has no request to run.',
  runsEither: 'Runs the open requests on your machine, or the same prompts on the real Claude Code or Codex.',
  runsAgents: 'Tries the same prompts on the real Claude Code or Codex.',
  afterwards: '2. When it has run',
  read: 'Read results…',
  fills: 'They fill this trial, as if it had run here.',
  working: 'Working',
  noSecrets: 'No download holds your key or an address.',
  nothingOpen: 'No request is left to hand over.',
  unzip: 'Unzip it, and follow its README.md.',
  otherTab: 'Another tab is running this. Stop it there first.',
  failed: 'That did not work.',
});
