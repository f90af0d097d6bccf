import { messages } from '../messages.ts';

export default messages({
  name: 'Office skills',
  noSamples: 'The samples did not arrive (HTTP {status}).',
  noRecordings: 'The recordings did not arrive (HTTP {status}).',
  noRun: 'This site holds no recorded run.',
});
