import m from '#messages/prompts';
import { MOST_PROMPTS } from '../experiments/limits';
import { MEANINGS } from '../experiments/prompts/fields';
import type { Gathered } from '../experiments/prompts/merge';
import type { Prompt } from '../experiments/prompts/prompt';
import { groupBy, type Place, type PromptNote, type Refusal } from '../experiments/prompts/table';
import { sentences, series } from '../messages/format';
import { expectationName } from './trials';

const MOST_NAMED = 6;
const MOST_PATHS = 3;
const LONGEST_QUOTE = 60;

type Where = 'page' | 'command';

const quote = (text: string): string =>
  `“${text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text}”`;
const firstFew = (items: readonly string[]): string =>
  series([...items.slice(0, MOST_NAMED), ...(items.length > MOST_NAMED ? ['…'] : [])]);
const quoted = (names: readonly string[]): string => firstFew(names.map(quote));
const inFile = (file: string | undefined, text: string): string => (file ? m.inFile({ file, text }) : text);

/** Paths are not cut short, and a folder may hold hundreds. */
const passedOver = (paths: readonly string[]): string =>
  paths.length > 0
    ? m.passedOver({
        paths: series(paths.slice(0, MOST_PATHS)),
        more: Math.max(0, paths.length - MOST_PATHS),
      })
    : '';

const at = ({ unit, number, list = '' }: Place): Record<'unit' | 'number' | 'listed' | 'list', string> => ({
  unit,
  number: String(number),
  listed: String(list !== ''),
  list: quote(list),
});

/** A flag that can be pasted into a shell, whatever the file calls its field. */
function flag(name: string, meaning: string): string {
  const value = `${name}=${meaning}`;
  return `--map ${/^[\p{L}\p{N}_.=-]+$/u.test(value) ? value : `'${value.replaceAll("'", `'\\''`)}'`}`;
}

function cause(refusal: Refusal, where: Where): string {
  switch (refusal.kind) {
    case 'too-many':
      return m.tooMany({ most: MOST_PROMPTS });
    case 'no-skill':
      return m.noSkill[where]();
    case 'syntax':
      return m.syntax({ ...refusal, line: String(refusal.line) });
    case 'elsewhere':
      return m.elsewhere({ path: quoted(refusal.paths) });
    case 'unlabelled':
      return sentences(
        describePromptNote({ kind: 'unlabelled', names: refusal.paths }),
        passedOver(refusal.passedOver),
      );
    case 'no-files':
      return sentences(m.refusal['no-files'](), passedOver(refusal.passedOver));
    case 'twin-columns':
      return m.twinColumns({ name: quote(refusal.name) });
    case 'no-prompt-column':
      return m.noPromptColumn[where]({ columns: quoted(refusal.columns) });
    case 'unread': {
      const { field, name, examples } = refusal;
      return sentences(
        m.unread[field]({ name: quote(name), examples: quoted(examples) }),
        where === 'page'
          ? m.choose()
          : m.map[field]({ flag: flag(name, field === 'column' ? 'trigger' : 'no') }),
      );
    }
    case 'bad-mapping':
      return m.badMapping({
        text: quote(refusal.text),
        meanings: series(new Set(Object.values(MEANINGS).flat())),
      });
    case 'wide-row':
      return m.wideRow({ ...at(refusal.place), separator: quote(refusal.separator) });
    case 'two-labels': {
      const { unit, number, listed, list } = at(refusal.other);
      const other = { otherUnit: unit, otherNumber: number, otherListed: listed, otherList: list };
      return m.twoLabels({ ...at(refusal.place), ...other });
    }
    default:
      return 'place' in refusal ? m.row[refusal.kind](at(refusal.place)) : m.refusal[refusal.kind]();
  }
}

/** The cause, and the next step: a flag in the command, a choice in the page. */
export const describeRefusal = (refusal: Refusal, where: Where): string =>
  inFile(refusal.file, cause(refusal, where));

/** How many prompts have each label, the commonest first. */
export function tally(prompts: readonly Prompt[]): string {
  const groups = [...groupBy(prompts, ({ expect }) => [expectationName(expect)])];
  groups.sort(([, a], [, b]) => b.length - a.length);
  return firstFew(groups.map(([label, { length }]) => m.tally({ label, count: length })));
}

export const describeToCheck = ({ toCheck: { files, prompts }, reasons }: Gathered): string =>
  m.interpreted({
    files: firstFew(files),
    reasons: series(reasons.map((reason) => m.reason[reason]())),
    tally: tally(prompts),
  });

export const describePromptNote = (note: PromptNote): string =>
  inFile(
    note.file,
    'count' in note
      ? m.counted[note.kind](note)
      : note.kind === 'passed-over'
        ? sentences(passedOver(note.names), m.rename())
        : m.named[note.kind]({ names: quoted(note.names), count: note.names.length }),
  );
