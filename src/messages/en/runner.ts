import { messages } from '../messages.ts';

export default messages({
  stopNow: 'Stop now',
  dropsReplies: 'Drops the replies on their way',
  keepsReplies: 'Keeps the replies on their way',
  answered: 'Requests answered',
  tryingAgain: 'Trying again.',
  waiting: 'Waiting for another runner: {tried, number} of {total, number} are in.',
  stopped: 'Stopped at {tried, number} of {total, number}.',
  reached: {
    dollars: 'One more request could pass the spending cap of {amount}.',
    tokens: 'One more request could pass the spending cap of {amount} tokens.',
  },
  leftOut: '{count, plural, one {# failed request} other {# failed requests}} left out.',
  toGoOn: 'To go on: {cost}',
  recorded: 'recorded',
  readResults: 'Read results…',
  connect: 'Connect {model} to go on',
  raiseTo: {
    dollars: 'New cap, $',
    tokens: 'New cap, tokens',
  },
  raise: 'Raise it and resume',
  runRest: 'Run the rest here',
  resume: 'Resume',
  retry: 'Retry {count, number} failed',
  stopFirst: 'Stop it before you delete it.',
  deleted: 'Deleted these results.',
  otherTab: 'Another tab is running this. Its results appear here as they arrive.',
  otherRun:
    'Nothing was sent: another run is under way in this workspace, perhaps in another tab. Go on once it has ended.',
  crashed: 'The run could not go on. What had finished is kept.',
});
