import { messages } from '../messages.ts';

export default messages({
  foreign: 'It used the English sample skills.',
  back: 'Back to your chat',
  flaw: '<b>What small models do.</b> This one picked the right skill but never ran its script, so its figures are made up.',
  waiting: 'Waiting for the model…',
  outdated: 'Out of date',
  changed: 'The skills or settings have changed since this run.',
  stepper: {
    label: 'Step through the run',
    previous: 'Previous step',
    next: 'Next step',
    place: 'step {at, number} of {of, number}',
  },
  history: {
    label: 'Earlier runs',
    notSent: 'not sent',
    delete: 'Delete the open run',
    deleted: 'Deleted the run.',
  },
  recordings: {
    scripted: 'Play a scripted example',
    recorded: 'Play a run recorded with {model}',
    flawed: 'Goes wrong',
  },
  step: {
    edit: 'Edit',
    edited: 'Edited by hand',
    sawNames: 'Saw {count, plural, one {# name} other {# names}}, and no description',
    sawCatalog: 'Saw a catalog of {count, plural, one {# skill} other {# skills}}',
    sawCards: 'Saw {count, plural, one {# name and description} other {# names and descriptions}}',
    upFront: 'Had {count, plural, one {# body} other {# bodies}} in the system prompt',
    loaded: {
      model: 'Picked <skill>{name}</skill> and loaded its body',
      user: 'You called <skill>{name}</skill> and loaded its body',
      router: 'The router picked <skill>{name}</skill> and loaded its body',
      preview: 'Previewing <skill>{name}</skill> with its body loaded',
    },
    read: 'Read <code>{file}</code>',
    unloaded: '{by, select, user {You unloaded} other {Unloaded}} <b>{name}</b>',
    compacted: {
      drop: 'The window was full. Dropped {count, plural, one {# earlier turn} other {# earlier turns}}.',
      summarise:
        'The window was full. The model summarised {count, plural, one {# earlier turn} other {# earlier turns}}.',
      carry:
        'The window was full. Started this chat with the conclusions of {count, plural, one {# earlier turn} other {# earlier turns}}.',
    },
    lost: '<b>Lost:</b> {parts}.',
    restored: '<b>Put back:</b> {parts}.',
    noCatalog: 'This agent does not send its catalog again.',
    unfinished: 'Unfinished, from {author}. It is not sent again.',
  },
  result: {
    failed: '<code>{tool}</code> failed, and the model was told: <said>{text}</said>',
    wrote: {
      user: 'You attached',
      model: 'Wrote to the scratch folder',
    },
    script: {
      ok: 'Ran <code>{command}</code>',
      failed: 'Failed while running <code>{command}</code>',
      'timed-out': 'Ran out of time in <code>{command}</code>',
      'not-available': 'Could not run <code>{command}</code>',
      stopped: 'Stopped <code>{command}</code>',
      refused: 'You did not allow <code>{command}</code>',
    },
    keptOut: '{count, number} tokens of script and data kept out',
    output: 'Output',
    fork: 'Ran <skill>{name}</skill> in a fresh context. Only its result came back',
    forkSize: 'Its own context: {exact, select, true {} other {about }}{count, number} tokens',
    binary: 'Not a text file.',
    partial: 'Only the start is shown. The download has all of it.',
  },
  handOvers: {
    label: 'Hand-overs',
    missed: 'Nobody read it',
  },
  outcome: {
    unfinished: 'This run did not finish here: its tab was closed, or it is running in another.',
    again: 'Run again',
    noPick: 'No skill was picked.',
    keywords: {
      what: 'The keyword matcher is not a language model.',
      how: 'It picks by shared words, and writes no answer.',
    },
    meaning: {
      what: 'The meaning matcher is not a language model.',
      how: 'It picks by embeddings and shared words, and writes no answer.',
    },
    connect: 'Connect a model',
    compare: 'Compare without the body',
    reported: 'As the provider reported it',
    requests: '{count, plural, one {# request} other {# requests}}',
    input: '{count, number} in',
    cachedInput: '{count, number} in ({cached, number} cached)',
    output: '{count, number} out',
    noPrice: 'price unknown',
  },
  edit: {
    prompt: 'Edit your message',
    answer: 'Edit the model’s answer',
    about:
      'The model keeps no memory: it believes whatever the next request says was said. The original stays in the history.',
    message: 'Message',
    save: 'Save',
    run: 'Run again from here',
  },
});
