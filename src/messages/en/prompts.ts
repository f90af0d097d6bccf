import { messages } from '../messages.ts';

const PLACE =
  '{unit, select, row {Row} line {Line} other {Item}} {number}{listed, select, true { under {list}} other {}}';

export default messages({
  ownSet: 'The skills’ own prompts',
  sampleSet: 'Sample prompts',
  inFile: '{file}: {text}',
  refusal: {
    'too-large': 'It is larger than 5 MB. Split it.',
    'not-text': 'It is not text. From a spreadsheet, save as .xlsx or CSV.',
    'other-format': 'This format is not read. Use JSON, YAML, CSV, .xlsx, Markdown or plain text.',
    'not-workbook':
      'It is not an .xlsx workbook, or it is damaged or has a password. Save it again, or as CSV.',
    aliases: 'Its YAML aliases are missing or multiply too far. Write the prompts out in full.',
    'no-prompts': 'It holds no prompts. Each needs a “query”, and a “should_trigger” or an “expected_skill”.',
    'no-files':
      'These skills have no prompt files of their own, such as evals/evals.json. Name one with --prompts.',
  },
  tooMany: 'A set holds at most {most, number} prompts. Split them.',
  syntax: 'Line {line} is not valid {format}: {said}.',
  elsewhere: 'Its tests are in another file, {path}. Use that one.',
  twinColumns: 'Two columns are called {name}. Remove or rename one.',
  badMapping: '--map takes FIELD=MEANING, not {text}. The meanings are: {meanings}.',
  noSkill: {
    page: 'It does not say which skill its prompts are about. Choose one.',
    command: 'It does not say which skill its prompts are about. Name one with --skill.',
  },
  noPromptColumn: {
    page: 'It is not clear which column holds the prompts. Choose it.',
    command: 'It is not clear which field holds the prompts: {columns}. Name it with --map FIELD=prompt.',
  },
  unread: {
    column: 'The field {name} could hold labels ({examples}), and its meaning is not clear.',
    list: 'It is not clear what the prompts under {name} expect.',
    value: 'The label {name} is neither a yes nor a no.',
  },
  choose: 'Choose what it means.',
  map: {
    column:
      'Add {flag} if it says whether the skill should be picked; or use =inverse, =expected (a skill’s name), =forbidden or =ignore.',
    list: 'Add {flag} if they should not pick the skill; or use =yes, =none (no skill at all), =skill (it is a skill’s name), =plain or =ignore.',
    value:
      'Add {flag} if it means that the skill should not be picked; or use =yes, =none (no skill at all) or =ignore.',
  },
  wideRow: `${PLACE} has more cells than the header. Put quotes around a prompt that contains {separator}.`,
  twoLabels: `${PLACE} and {otherUnit, select, row {Row} line {Line} other {Item}} {otherNumber}{otherListed, select, true { under {otherList}} other {}} give one prompt two labels. Keep one.`,
  row: {
    'open-quote': `${PLACE} has a quote that does not close. Close it, or write it twice ("").`,
    'several-prompts': `${PLACE} holds several texts where one prompt belongs. Keep one.`,
    'no-label': `${PLACE} has no label, though others have. Give it one, or remove it.`,
    'no-subject': `${PLACE} names no skill, though others do. Fill it in: a merged cell counts for its first row alone.`,
    contradiction: `${PLACE} has labels that contradict each other. Keep one.`,
  },
  interpreted: 'Labels in {files} may be wrong ({reasons}): {tally}.',
  reason: {
    'other-skill': 'the path or title may name another skill',
    backslash: 'a stray backslash',
    yaml: 'blank or unquoted YAML',
    layout: 'read from the layout',
    comments: 'comments or title rows',
    lines: 'lines that read two ways',
    form: 'extra or unusual fields',
  },
  passedOver: 'Not read for prompts: {paths}{more, plural, =0 {} other { and # more}}.',
  rename: 'Keep prompts in evals/trigger_cases.json.',
  tally: '{count, number} × {label}',
  counted: {
    empty: 'Rows with no prompt, left out: {count, number}.',
    repeated: 'Repeats of a prompt, left out: {count, number}.',
    blank: 'Empty labels, read as “no skill”: {count, number}. A merged cell counts for its first row alone.',
    assumed: 'Prompts with no label, taken to expect their own skill: {count, number}.',
    proposed: 'Labels proposed from an expected answer that turns the prompt away: {count, number}.',
    several: 'Prompts that expect or forbid several skills, with one proposed: {count, number}.',
  },
  named: {
    disputed:
      'Two files label {count, plural, one {# prompt} other {# prompts}} differently, and one label was kept: {names}.',
    'kept-labels': 'The set has these with another label, and kept its own: {names}.',
    'unused-columns': 'Fields not used: {names}.',
    'unused-lists': 'Left out: {names}.',
    'unused-mappings': 'No field has that name and can have that meaning, so --map did nothing: {names}.',
    'unknown-skills': 'Labels name skills that are not here: {names}.',
    'left-out':
      'Lines not read as prompts ({count, number}): {names}. To keep one, write “Prompt:” before it, with the whole prompt on that line.',
    'twin-keys': 'A key stands twice in one object, and only its last value was read: {names}. Join the two.',
    unlisted:
      'Left out, as they are in no list ({count, number}): {names}. If those are prompts, write them as a list.',
    'as-labels':
      'The words before the colon were read as a label: {names}. If they belong to the prompt, put the whole line in quotation marks.',
    'as-prompts':
      'Words like a label were kept as part of the prompt: {names}. If they are its label, write “(should trigger)” or “(should not trigger)” instead.',
    'as-remarks':
      'Words were left out as a remark: {names}. If they are part of the prompt, put all of it in quotation marks. If they are its label, write only the skill’s name, or “(should not trigger)”.',
    'as-one':
      'A code block of several lines was read as one prompt: {names}. If each line is a prompt, write them as a list.',
    'after-prompt':
      'Read as prompts, though each may be a remark on the one above: {names}. To leave one out, write “Note:” before it.',
    unattached:
      'These were not read as labels of the line above them, and may have labelled other prompts: {names}. Write “Prompt:” before each prompt.',
    overruled:
      'These changed no label, as an earlier line gave the same field for all the prompts under it: {names}. Name each skill in a heading instead, such as “# plant-care”.',
    unlabelled:
      'Left out, as no labelled prompt was found: {names}. If those are prompts, put them under “Should trigger” or “Should not trigger”, or give each a “query” and an “expected_skill”.',
    unfollowed: 'It keeps tests in {names}, which was not read, so its prompts are left out.',
  },
});
