import { messages } from '../messages.ts';

export default messages({
  fault: {
    onlyPath: 'This file holds only a path, {text}: it is probably a symbolic link that was saved as text.',
    otherLanguage: 'The frontmatter is marked as "{text}". Only YAML after a bare --- line is read.',
    absent: 'There is no frontmatter. The file must start with a --- line, then a name and a description.',
    spaceAbove: 'There is blank space before the frontmatter, which must start the file.',
    textAbove: 'There is text before the frontmatter, which must start the file.',
    unclosed: 'The frontmatter never closes. End it with a line that holds only ---.',
    unreadable:
      'The frontmatter cannot be read as YAML. {cause, select, tooLong {It is past the limit of 5,000 lines, brackets, colons and quotes} aliases {Its YAML aliases multiply past the limit of 100,000 characters} tooDeep {It is nested too deeply} noAnchor {Nothing is named &{text}} notPairs {Expected lines of the form "key: value"} other {{text}}}.',
    comment: 'YAML reads " #" as the start of a comment, so {key} loses "{text}".',
    twice: '{key} is given twice. The later one is used here; strict parsers refuse the file.',
    noKey:
      'This is not of the form "key: value", with a plain colon and a space. If it belongs to the value above, indent it. If it belongs to the body, close the frontmatter above it.',
    badKey: 'YAML needs "{key}: " at the start of the line, with a plain colon and a space.',
    badIndent: 'The lines under {key} must be indented with plain spaces.',
    colon: 'The value of {key} has a colon and no quotes, so YAML takes it for another key.',
    blockHeader: 'The value of {key} must start on the line after {text}, and be indented with spaces.',
    innerQuote: 'The value of {key} has a {text} inside its quotes.',
    badEscape: 'The value of {key} has a backslash or a line break that its quotes do not allow.',
    afterQuote: 'The value of {key} goes on after its closing quote.',
    openQuote: 'The value of {key} has a quote that never closes.',
    indicator: 'The value of {key} starts with {text}, which means something else in YAML.',
    unindented: 'The value of {key} goes on in a line that is not indented with spaces.',
    invalid: 'The value of {key} is not valid YAML.',
    invalidBecause:
      'The value of {key} is not valid YAML: {cause, select, tooLong {It is past the limit of 5,000 lines, brackets, colons and quotes} aliases {Its YAML aliases multiply past the limit of 100,000 characters} tooDeep {It is nested too deeply} noAnchor {Nothing is named &{text}} notPairs {Expected lines of the form "key: value"} other {{text}}}.',
  },
  fix: {
    removeSpace: 'Remove the blank space',
    moveBelow: 'Move it below the frontmatter',
    quote: 'Quote the value',
    writeKey: 'Write "{key}:"',
    indent: 'Indent with spaces',
  },
});
