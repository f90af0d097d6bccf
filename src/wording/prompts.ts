import { MOST_PROMPTS } from '../experiments/limits';
import type { Meaning } from '../experiments/prompts/fields';
import type { FieldKind, Place, PromptNote, Refusal } from '../experiments/prompts/table';

const MOST_NAMED = 6;
const LONGEST_QUOTE = 60;

const number = (count: number): string => count.toLocaleString('en');
const quote = (text: string): string =>
  `“${text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text}”`;
const quoted = (names: readonly string[]): string =>
  names.slice(0, MOST_NAMED).map(quote).join(', ') + (names.length > MOST_NAMED ? ', …' : '');
const inFile = (file: string | undefined, text: string): string => (file ? `${file}: ${text}` : text);

const UNITS = { row: 'Row', line: 'Line', item: 'Item' };
const at = ({ unit, number, list }: Place): string =>
  `${UNITS[unit]} ${number}${list ? ` under ${quote(list)}` : ''}`;

/** A flag that can be pasted into a shell, whatever the file calls its field. */
function flag(name: string, meaning: string): string {
  const value = `${name}=${meaning}`;
  return `--map ${/^[\p{L}\p{N}_.=-]+$/u.test(value) ? value : `'${value.replaceAll("'", `'\\''`)}'`}`;
}

function unread({ field, name, examples }: Extract<Refusal, { kind: 'unread' }>, isCommand: boolean): string {
  const what = {
    column: `The field ${quote(name)} could hold labels (${quoted(examples)}), and its meaning is not clear.`,
    list: `It is not clear what the prompts under ${quote(name)} expect.`,
    value: `The label ${quote(name)} is neither a yes nor a no.`,
  }[field];
  if (!isCommand) return `${what} Choose what it means.`;
  const how = {
    column: `Add ${flag(name, 'trigger')} if it says whether the skill should be picked; or use =inverse, =expected (a skill’s name), =forbidden or =ignore.`,
    list: `Add ${flag(name, 'no')} if they should not pick the skill; or use =yes, =none (no skill at all), =skill (it is a skill’s name), =plain or =ignore.`,
    value: `Add ${flag(name, 'no')} if it means that the skill should not be picked; or use =yes, =none (no skill at all) or =ignore.`,
  }[field];
  return `${what} ${how}`;
}

function cause(refusal: Refusal, isCommand: boolean): string {
  switch (refusal.kind) {
    case 'too-large':
      return 'It is larger than 5 MB. Split it.';
    case 'too-many':
      return `A set holds at most ${number(MOST_PROMPTS)} prompts. Split them.`;
    case 'not-text':
      return 'It is not text. From a spreadsheet, save as .xlsx or CSV.';
    case 'not-workbook':
      return 'It is not an .xlsx workbook, or it is damaged or has a password. Save it again, or as CSV.';
    case 'aliases':
      return 'Its YAML aliases are missing or multiply too far. Write the prompts out in full.';
    case 'no-prompts':
      return 'It holds no prompts. Each needs a “query”, and a “should_trigger” or an “expected_skill”.';
    case 'no-files':
      return 'These skills have no prompt files of their own, such as evals/evals.json. Name one with --prompts.';
    case 'no-skill':
      return isCommand
        ? 'It does not say which skill its prompts are about. Name one with --skill.'
        : 'It does not say which skill its prompts are about. Choose one.';
    case 'syntax':
      return `Line ${refusal.line} is not valid ${refusal.format}: ${refusal.said}.`;
    case 'elsewhere':
      return `Its tests are in another file, ${quote(refusal.path)}. Use that one.`;
    case 'twin-columns':
      return `Two columns are called ${quote(refusal.name)}. Remove or rename one.`;
    case 'no-prompt-column':
      return isCommand
        ? `It is not clear which field holds the prompts: ${quoted(refusal.columns)}. Name it with --map FIELD=prompt.`
        : 'It is not clear which column holds the prompts. Choose it.';
    case 'unread':
      return unread(refusal, isCommand);
    case 'bad-mapping':
      return `--map takes FIELD=MEANING, not ${quote(refusal.text)}. The meanings are: ${[...new Set(Object.values(MEANING_NAMES).flatMap(Object.keys))].join(', ')}.`;
    case 'wide-row':
      return `${at(refusal.place)} has more cells than the header. Put quotes around a prompt that contains ${quote(refusal.separator)}.`;
    case 'open-quote':
      return `${at(refusal.place)} has a quote that does not close. Close it, or write it twice ("").`;
    case 'several-prompts':
      return `${at(refusal.place)} holds several texts where one prompt belongs. Keep one.`;
    case 'no-label':
      return `${at(refusal.place)} has no label, though others have. Give it one, or remove it.`;
    case 'no-subject':
      return `${at(refusal.place)} names no skill, though others do. Fill it in: a merged cell counts for its first row alone.`;
    case 'contradiction':
      return `${at(refusal.place)} has labels that contradict each other. Keep one.`;
    case 'two-labels':
      return `${at(refusal.place)} and ${at(refusal.other)} give one prompt two labels. Keep one.`;
  }
}

/** The cause, and the next step: a flag in the command, a choice in the page. */
export const describeRefusal = (refusal: Refusal, where: 'page' | 'command'): string =>
  inFile(refusal.file, cause(refusal, where === 'command'));

function noteText(note: PromptNote): string {
  const count = 'count' in note ? number(note.count) : '';
  switch (note.kind) {
    case 'empty':
      return `Rows with no prompt, left out: ${count}.`;
    case 'repeated':
      return `Repeats of a prompt, left out: ${count}.`;
    case 'blank':
      return `Empty labels, read as “no skill”: ${count}.`;
    case 'assumed':
      return `Prompts with no label, taken to expect their own skill: ${count}.`;
    case 'proposed':
      return `Labels proposed from an expected answer that turns the prompt away: ${count}.`;
    case 'several':
      return `Prompts that expect several skills, with the first proposed: ${count}.`;
    case 'disputed':
      return `Prompts that two files label differently, with one label kept: ${count}.`;
    case 'unused-columns':
      return `Fields not used: ${quoted(note.names)}.`;
    case 'unused-lists':
      return `Left out: ${quoted(note.names)}.`;
    case 'unused-mappings':
      return `No field has that name and can have that meaning, so --map did nothing: ${quoted(note.names)}.`;
    case 'unknown-skills':
      return `Labels name skills that are not here: ${quoted(note.names)}.`;
  }
}

export const describePromptNote = (note: PromptNote): string => inFile(note.file, noteText(note));

export const MEANING_NAMES: Record<FieldKind, Partial<Record<Meaning, string>>> = {
  column: {
    prompt: 'The prompt',
    expected: 'The skill to pick',
    trigger: 'Yes: pick the skill',
    inverse: 'Yes: do not pick it',
    skill: 'The skill it is about',
    forbidden: 'A skill not to pick',
    answer: 'The expected answer',
    origin: 'Who labelled it',
    ignore: 'Not used',
  },
  list: {
    yes: 'Should pick the skill',
    no: 'Should not pick it',
    none: 'Should pick no skill',
    skill: 'A skill’s name',
    plain: 'Only a title',
    ignore: 'Leave these out',
  },
  value: {
    yes: 'Should pick the skill',
    no: 'Should not pick it',
    none: 'Should pick no skill',
    ignore: 'Leave these out',
  },
};
