import { messages } from '../messages.ts';

export default messages({
  download: '{count, plural, one {Download the skill} other {Download # skills}}',
  inside: 'Look inside',
  insideLesson: 'Look inside: start the lesson',
  opening: 'Opening Skillpeel. It needs JavaScript, and does not open from a file on disk.',
  cut: 'This is the start of {length, number} characters.',
  rest: 'Look inside for the rest.',
  foot: 'A skill is a folder of instructions that an AI agent reads when a task calls for it. Shared with Skillpeel.',
  install: {
    title: 'How to install',
    steps:
      'Unzip the download, move {count, plural, one {its folder} other {its folders}} to your agent’s skills folder, and start a new chat.',
    inProject: 'or, in a project, <code>{folder}</code>',
    commands:
      'Commands are for Claude Code. Move what is in the download’s <code>commands</code> folder to <code>~/.claude/commands/</code>, not to the skills folder.',
    warning: 'Your agent will follow a skill and may run its scripts, so read it first.',
  },
  catalog: {
    title: 'The catalog: {count, plural, one {# skill} other {# skills}}',
    more: '{count, number} more',
    inDownload: 'The download has {count, number} more.',
  },
  example: {
    title: 'An example',
    titleWith: 'An example, with {skills}',
    sides: 'Which answer to show',
    with: 'With the skill',
    withoutTab: 'Without',
    without: 'Without the skill',
    withNone: 'With no skill picked',
    picked: 'Picked: {skills}.',
    nonePicked: 'No skill was picked.',
    unanswered: 'No answer was written.',
    rewritten: 'The sharer edited this answer by hand.',
    rewrittenEarlier: 'The sharer edited an earlier answer in this chat by hand.',
    cardOnly: 'Without the skill, the model saw no more than its name and description.',
  },
  edited: 'The skill has been edited since.',
  otherSamples: 'It was made with the English sample, not with the text that is shared here.',
  otherComparison: 'From another comparison: {skill}, on “{prompt}”.',
  evidence: 'Evidence',
  cost: {
    one: '<b>{tokens, number}</b> tokens until it is needed',
    many: '<b>{tokens, number}</b> tokens for the cards of {count, number} skills',
    body: '{tokens, number} more once it is picked',
    bodies: '{tokens, number} more for a pick, on average',
    counted: 'Counted in {tokenizer}, with the {profile} profile.',
  },
  picks: {
    right: '<b>{count}</b> of {of, plural, one {# prompt} other {# prompts}} picked right',
    earlier: '{count} of {of, number} with the earlier wording',
    nearMisses: '{count, number} of them should be passed over',
    about: 'This was a test of {skill}.',
    otherCards:
      'The test used the {profile} profile, with {cards, select, names {names only} other {descriptions}}.',
    eager: 'The model was told to load a skill on even a 1% chance that it applies.',
    unfinished:
      'The test is unfinished: {count, plural, one {# more prompt has} other {# more prompts have}} no result.',
    repeatsLeft: 'The test is unfinished: some repeats have no result.',
    taken:
      'What is shared here also took {count, plural, one {# prompt} other {# prompts}} meant for other skills.',
    untested:
      '{count, plural, one {# skill shared here was} other {# skills shared here were}} not in this test.',
    edited: 'A description has been edited since.',
    failed: '{count, plural, one {# failed request} other {# failed requests}} left out.',
    modelLabelled: 'Some prompts are model-labelled.',
  },
  checks: {
    pass: '<b>{count, number}</b> of {of, plural, one {# answer passes} other {# answers pass}} its checks',
    without: '{count, number} of {of, number} without the skill',
    uncounted:
      '{count, number} of {of, plural, one {# try} other {# tries}} {side, select, with {with} other {without}} the skill gave no answer that could be checked.',
    judged: 'Some checks were judged by a model.',
  },
  odds: {
    first: '<b>{chance}</b> odds of starting with “{word}”, with the skill',
    after: '<b>{chance}</b> odds of writing “{word}” after “{before}”, with the skill',
    without: '{chance} without it. Of the words that were measured, this one rose most.',
  },
});
