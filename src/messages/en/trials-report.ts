import { messages } from '../messages.ts';

export default messages({
  heading: 'Trials',
  headingOf: 'Trials of {name}',
  withVerdict: '{heading}: {verdict}',
  unfinished: 'These trials are not finished.',
  range: '{low} to {high}',
  column: {
    variant: 'Variant',
    skill: 'Skill',
    description: 'Description',
    right: 'Prompts right',
    interval: '95% interval',
    missed: 'Missed triggers',
    falselyTriggered: 'False triggers',
    failed: 'Failed requests',
    prompt: 'Prompt, changed first',
    expected: 'Expected',
  },
  moreAstray: '{count, plural, one {# more prompt} other {# more prompts}} went astray.',
  source: '{model}, {profile} profile, {date}.',
  size: '{heldOut, select, true {{prompts, plural, one {# held-out prompt} other {# held-out prompts}}} other {{prompts, plural, one {# prompt} other {# prompts}}}}{labelled, plural, =0 {} other { (# model-labelled)}}, {repeats, plural, one {# repeat} other {# repeats}}, seed {seed}.',
  method: 'Wilson intervals over prompts. Made with Skillpeel.',
});
