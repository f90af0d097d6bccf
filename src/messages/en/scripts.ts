import { messages } from '../messages.ts';

export default messages({
  title: 'Run {path}',
  arguments: 'Arguments',
  none: 'None',
  attach: 'Attach a file',
  canRead: 'The script can read <code>{files}</code>',
  about:
    'It runs in this browser, with no model, on a copy of the skill’s files. It has no network, no storage and no key, and is stopped after {seconds, number} seconds.',
  run: 'Run',
  stage: {
    python: 'Starting Python…',
    starting: 'Starting…',
    running: 'Running…',
  },
  status: {
    ok: 'Finished',
    failed: 'Failed',
    'timed-out': 'Timed out',
    'not-available': 'Not available',
    stopped: 'Stopped',
  },
  tokens:
    'A model would get <b>{sent, plural, one {# token} other {# tokens}}</b>. The script and what it read, <b>{keptOut, number}</b>, stay out.',
  told: 'A model would be told this.',
  uncounted: 'The tokens could not be counted.',
  silent: 'It printed nothing.',
  bytes: '{count, plural, one {# byte} other {# bytes}}',
  download: 'Download {path}',
});
