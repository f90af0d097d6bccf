import { messages } from '../messages.ts';

export default messages({
  label: 'Editor',
  empty: 'Add a skill, or drop a folder, to edit it here.',
  back: 'Back to {path}',
  tryName: 'Try another name',
  tryDescription: 'Try another description',
  tooLarge:
    'This file is over {limit, number} MB ({bytes, number} bytes). It is not opened or counted, and is exported as it is.',
  notText:
    'This file is not text ({bytes, plural, one {# byte} other {# bytes}}). It is not opened or counted, and is exported as it is.',
  noMonaco: 'The full editor did not arrive. You can edit here, and it is saved. Reload to try again.',
  textOf: 'Text of {path}',
  seenUpTo: 'The model sees up to “…{end}”',
  reencoded: '{path} was {encoding}. It is now saved as UTF-8.',
  fixed: 'Fixed: {fix}',
  stale: 'The text has just changed, so nothing was done. Try again.',
  moved: 'Moved to {path}: the body is {count, plural, one {# token} other {# tokens}} smaller',
  lens: {
    off: 'Not sent. The skill is switched off.',
    unlisted: 'Not sent.',
    nameOnly: 'This agent sends only the name',
    card: {
      whole: 'Sent with every request',
      cut: 'Cut to fit the catalog',
      'name-only': 'Only its name fits the catalog',
      dropped: 'Dropped from the catalog',
    },
    upFront: 'Sent up front, with every request',
    body: {
      model: 'Sent once the model picks it',
      router: 'Sent once the router picks it',
      'model-by-tool': 'Used in a separate request when the model calls this tool',
      nobody: 'Sent once you load it with /name',
    },
    file: 'Sent only if the model reads it',
    noReader: 'Not sent: the model has no tool to read it',
    over: '{count, number} tokens, over the advised {advised, number}',
    part: '{sent, number} of {count, plural, one {# token} other {# tokens}}',
    counted: 'Counted with {tokenizer}',
  },
  lists: {
    problems: 'Problems',
    sections: 'Sections',
    files: 'Files',
    needs: 'Needs',
  },
  problems: {
    lead: 'Problems:',
    checking: 'Checking…',
    fine: 'Meets the spec',
    none: 'Nothing here would keep an agent from loading or picking this skill.',
    line: 'line {line}',
    severity: {
      error: 'error',
      warning: 'warning',
      hint: 'hint',
    },
    count: {
      error: '{count, plural, one {# error} other {# errors}}',
      warning: '{count, plural, one {# warning} other {# warnings}}',
      hint: '{count, plural, one {# hint} other {# hints}}',
    },
  },
  sections: {
    none: 'This file has no sections. A heading such as “## Steps” starts one.',
    advice: 'A section that few tasks need can move to a file, which is sent only when it is read.',
    move: 'Move to a file, save {count, number}',
    moveNamed: 'Move {title} to a file, save {count, number}',
    moveAction:
      'Move this section to a reference file (saves {count, plural, one {# token} other {# tokens}})',
  },
  reach: {
    none: 'This skill has no files beside its body.',
    unreachable: 'Not reachable',
    fromBody: 'from the body',
    from: 'from {path}',
    depth: 'Depth {depth, number}',
  },
  cut: {
    here: 'the model sees up to here',
    all: 'the model sees none of this',
  },
});
