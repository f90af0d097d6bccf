// What each column, list and label of a table means. Where the file leaves that open, a person says.
import { knownName, namesSkill, skillInLabel, speltName } from './expectation';
import { markOf } from './formats/item';
import { DENIAL } from './proposal';
import { groupBy, valuesOf, type FieldKind, type Refusal, type Row, type Table } from './table';
import {
  asksAboutPick,
  isAside,
  isDoubtful,
  isNegated,
  isOnlyLabel,
  isRemark,
  isSureLabel,
  knownHeading,
  mayBeTopic,
  pointsAway,
  pointsDown,
  polarityOf,
  promisesLabel,
  readVerdict,
  readYesNo,
  routesTo,
  withoutWrapping,
  wordsOf,
} from './vocabulary';

/** docs/prompts.md explains each. */
export const MEANINGS = {
  column: ['prompt', 'expected', 'trigger', 'inverse', 'skill', 'forbidden', 'answer', 'origin', 'ignore'],
  list: ['yes', 'no', 'none', 'skill', 'plain', 'ignore'],
  value: ['yes', 'no', 'none', 'ignore'],
} as const satisfies Record<FieldKind, readonly string[]>;

export type Meaning = (typeof MEANINGS)[FieldKind][number];

/** A person's meanings, by the field's name. They override the guesses. */
export type Mapping = ReadonlyMap<string, Meaning>;

export interface Field {
  kind: FieldKind;
  name: string;
  /** Null while it is unread, and could hold a label. */
  meaning: Meaning | null;
  examples: string[];
}

const EXAMPLES = 3;
const MOST_CATEGORIES = 6;
const LABELS: readonly (Meaning | null)[] = [
  'expected',
  'trigger',
  'inverse',
  'forbidden',
  'yes',
  'no',
  'none',
];

const TITLE = /^(?:name|id|title|group|category|suite|target|for)$/;
/** Beside a skill's name, such a column may well mark some prompts as ones that it should leave alone. */
const SORT = /\b(?:kind|type|class|polarity)$|类型|类别/;

const PLAIN_SORT =
  /^(?:(?:in)?direct|basic|simple|normal|standard|typical|happy.*|paraphrase.*|常规|直接|间接)$/i;

/** Reads `NAME=MEANING` flags. */
export function parseMapping(flags: readonly string[]): Mapping | { error: Refusal } {
  const mapping = new Map<string, Meaning>();
  for (const text of flags) {
    const at = text.lastIndexOf('=');
    const meaning = Object.values(MEANINGS)
      .flat()
      .find((known) => known === text.slice(at + 1).trim());
    if (at < 1 || !meaning) return { error: { kind: 'bad-mapping', text } };
    mapping.set(text.slice(0, at).trim(), meaning);
  }
  return mapping;
}

/** The skill that a key or a heading is about: "plant-care", "Prompts for plant-care", "docx — Word files". */
export const skillNamedBy = (list: string, names: readonly string[]): string | undefined =>
  knownName(list, names) ??
  knownName(withoutWrapping(list), names) ??
  list
    .match(/\w+(?:-\w+)+/g)
    ?.map((word) => knownName(word, names))
    .find(Boolean) ??
  speltName(/^(?:\d+[.、)] *)?(\w+)(?: *[—–:：]| - )/.exec(list)?.[1] ?? '', names);

/** It has more than one word, as a prompt does. */
export const isPhrase = (value: string): boolean => /\S\s\S|\p{sc=Han}{4}/u.test(value);

const distinct = (rows: readonly Row[], column: string): string[] => [
  ...new Set(rows.flatMap((row) => valuesOf(row, column))),
];

/** Whether a heading with a label's words may only tell what its prompts are about, or how they are worded. */
function mayBeNoLabel(name: string, rows: readonly Row[], names: readonly string[]): boolean {
  const isUnder = (yes: boolean | undefined): boolean =>
    rows.some(({ lists }) => lists.slice(0, lists.indexOf(name)).some((outer) => polarityOf(outer) === yes));
  const isUnsure = !isSureLabel(name) && !skillInLabel(name, names);
  if (isUnder(!polarityOf(name))) return isUnsure || mayBeTopic(name);
  const isSentence = pointsDown(name) || /\b(?:that|which)\b/.test(name);
  return isUnsure && isSentence && polarityOf(name) === false && !isUnder(false);
}

function guessList(name: string, rows: readonly Row[], names: readonly string[]): Meaning | null | undefined {
  // "Negative: pdf" is no plugin's skill.
  if (knownName(name, names) && !isOnlyLabel(/^.*(?=: )/.exec(name)?.[0] ?? '')) return 'skill';
  if (/^(?:none|no skills?|无|无技能)$/.test(wordsOf(name))) return 'none';
  const withLabels = rows.some((row) => [...row.cells.keys()].some(promisesLabel));
  if (isAside(name) && !withLabels && !/^should\b/.test(wordsOf(name))) return 'ignore';
  const [mark = ''] = (withoutWrapping(name) === '' && markOf(name)) || [];
  const yes = /^(?:yes|no|true|false)$/i.test(name) ? readYesNo(name) : (polarityOf(name) ?? readYesNo(mark));
  if (polarityOf(name) !== undefined && mayBeNoLabel(name, rows, names)) return null;
  if (pointsAway(name) || (routesTo(name) && !skillNamedBy(name, names))) return null;
  if (yes !== undefined) return yes ? 'yes' : 'no';
  if (skillNamedBy(name, names)) return 'skill';
  const innermost = rows.every(({ lists }) => lists.at(-1) === name);
  if (innermost && /^(?:triggers?|触发)$/.test(wordsOf(name))) return 'yes';
  return withoutWrapping(name) === '' ? 'plain' : undefined;
}

/**
 * The lists under a label whose skill may be a rival, and not the one that the label is about: "Overlap with
 * plant-care", or "plant-care" under the "Should not trigger" of another skill.
 */
function rivalLists(
  rows: readonly Row[],
  meanings: ReadonlyMap<string, Meaning | null | undefined>,
  names: readonly string[],
): string[] {
  const paths = [...new Map(rows.map(({ lists }) => [lists.join('\n'), lists])).values()];
  const has = (path: readonly string[], meaning: Meaning): boolean =>
    path.some((list) => meanings.get(list) === meaning);
  const yeses = paths.filter((path) => has(path, 'yes'));
  const owners = new Set(yeses.flat().map((list) => skillInLabel(list, names) ?? skillNamedBy(list, names)));
  const areGrouped = yeses.every((path) => has(path, 'skill'));
  return paths.flatMap((path) =>
    path.filter((list, at) => {
      const [skill, outer] = [meanings.get(list) === 'skill' && skillNamedBy(list, names), path.slice(0, at)];
      if (!skill || has(path.slice(at), 'yes') || has(path.slice(at), 'no')) return false;
      const above = outer
        .flatMap((name) => skillInLabel(name, names) ?? skillNamedBy(name, names) ?? [])
        .at(-1);
      if (above === skill) return false;
      const isName = !!knownName(list, names) || withoutWrapping(list) === withoutWrapping(skill);
      const opens = isName || withoutWrapping(list).startsWith(withoutWrapping(skill));
      if (!has(outer, 'no')) return has(outer, 'yes') && !opens;
      return !opens || above !== undefined || (!owners.has(skill) && !(isName && areGrouped));
    }),
  );
}

/** For a column with no known heading, on rows that nothing else labels. */
function guessByValues(
  name: string,
  values: readonly string[],
  names: readonly string[],
): Meaning | undefined {
  const named = values.filter((value) => namesSkill(value, names));
  const answers = values.filter((value) => !named.includes(value) && readYesNo(value) !== undefined);
  const unheaded = /^\d+$/.test(name);
  if (promisesLabel(name) || (unheaded && named.length + answers.length === values.length)) {
    if (named.length > 0) return isNegated(name) ? 'forbidden' : 'expected';
    const isAboutPick =
      unheaded || asksAboutPick(name) || answers.some((value) => readVerdict(value) !== undefined);
    if (answers.length > 0) return isAboutPick ? (isNegated(name) ? 'inverse' : 'trigger') : undefined;
    const prose = values.every((value) => /\s.*\s|[，。]/.test(value));
    return prose && !isNegated(name) ? 'answer' : undefined;
  }
  const isCategory = !isRemark(name) && values.length <= MOST_CATEGORIES;
  if (isCategory && values.some((value) => readVerdict(value) !== undefined)) return 'trigger';
  return TITLE.test(wordsOf(name)) && named.length > 0 && named.length === values.length
    ? 'skill'
    : undefined;
}

/** Every field of a table: columns, then lists, then the labels that are neither a yes nor a no. */
export function fieldsOf(
  { rows: all }: Table,
  names: readonly string[],
  mapping: Mapping = new Map(),
): Field[] {
  const given = (kind: FieldKind, name: string): Meaning | undefined =>
    MEANINGS[kind].find((meaning) => meaning === mapping.get(name));

  const listRows = groupBy(all, (row) => new Set(row.lists));
  const lists = new Map<string, Meaning | null | undefined>(
    [...listRows].map(([name, rows]) => [name, given('list', name) ?? guessList(name, rows, names)]),
  );
  // A title such as "Trigger test results" must not take the labelled lists under it away.
  for (const [name, rows] of listRows) {
    const wraps = rows.some((row) =>
      row.lists.slice(row.lists.indexOf(name) + 1).some((inner) => LABELS.includes(lists.get(inner) ?? null)),
    );
    if (wraps && lists.get(name) === 'ignore' && !given('list', name))
      lists.set(name, skillNamedBy(name, names) ? 'skill' : 'plain');
  }
  for (const name of rivalLists(all, lists, names)) if (!given('list', name)) lists.set(name, null);
  const rows = all.filter((row) => row.lists.every((list) => lists.get(list) !== 'ignore'));

  const columnRows = groupBy(rows, (row) => row.cells.keys());
  const columns = new Map<string, Meaning | null | undefined>(
    [...columnRows.keys()].map((name) => [name, given('column', name) ?? knownHeading(name)?.meaning]),
  );
  const rank = (name: string): number => (given('column', name) ? -1 : (knownHeading(name)?.rank ?? 0));
  const hasBetter = (row: Row, name: string): boolean =>
    [...row.cells.keys()].some((other) => columns.get(other) === 'prompt' && rank(other) < rank(name));
  for (const [name, held] of columnRows) {
    if (columns.get(name) === 'prompt' && held.every((row) => hasBetter(row, name)))
      columns.set(name, 'ignore');
  }

  const has = (row: Row, meanings: readonly (Meaning | null)[]): boolean =>
    row.lists.some((list) => meanings.includes(lists.get(list) ?? null)) ||
    [...row.cells.keys()].some((column) => meanings.includes(columns.get(column) ?? null));
  const isOpen = (row: Row): boolean => !has(row, LABELS);
  const unknown = (): [string, Row[]][] =>
    [...columnRows].filter(([name]) => columns.get(name) === undefined);

  for (const promising of [true, false]) {
    for (const [name, held] of unknown().filter(([name]) => promisesLabel(name) === promising)) {
      const meaning = guessByValues(name, distinct(held, name), names);
      // A column that promises a label also refines the list that it stands in, and a column of names.
      const answered: readonly (Meaning | null)[] = meaning === 'expected' ? LABELS : ['trigger', 'inverse'];
      const refines =
        promising && meaning !== 'answer' && held.some((row) => !has({ ...row, lists: [] }, answered));
      if (refines || held.some(isOpen)) columns.set(name, meaning);
    }
  }

  const isYes = (row: Row): boolean =>
    has(row, ['yes']) ||
    [...row.cells].some(([name, [value = '']]) => columns.get(name) === 'trigger' && readYesNo(value));
  // Skills' names beside a yes may say whom it is about. Beside a no alone, they say who should take it.
  for (const [name, held] of columnRows) {
    const meaning = columns.get(name);
    if (meaning === 'skill' && !given('column', name)) {
      if (held.every((row) => has(row, ['no']) && !isYes(row)) && rows.some(isYes))
        columns.set(name, 'expected');
    }
    if (meaning !== undefined || isNegated(name)) continue;
    const unowned = held.filter((row) => isYes(row) && !has(row, ['skill', 'expected']));
    const values = distinct(unowned, name);
    const named = values.filter((value) => knownName(value, names)).length;
    if (named > 0 && named * 2 >= values.length)
      columns.set(name, named === values.length && TITLE.test(wordsOf(name)) ? 'skill' : null);
  }

  if (![...columns.values()].includes('prompt')) {
    const [only, ...more] = unknown().filter(([name, held]) => {
      return !isRemark(name) && distinct(held, name).some(isPhrase);
    });
    if (only && more.length === 0 && polarityOf(only[0]) !== false) columns.set(only[0], 'prompt');
  }

  for (const [name, held] of unknown()) {
    const sorts = SORT.test(wordsOf(name)) && !distinct(held, name).every((value) => PLAIN_SORT.test(value));
    const couldLabel = held.filter(isOpen).some((row) =>
      valuesOf(row, name).some((value) => {
        if (isRemark(name)) return /^\S+$/.test(value) ? polarityOf(value) === false : DENIAL.test(value);
        return sorts || !has(row, ['skill']) || namesSkill(value, names) || readYesNo(value) !== undefined;
      }),
    );
    columns.set(name, couldLabel ? null : 'ignore');
  }

  const skillDepths = new Set(rows.map((row) => row.lists.findIndex((list) => lists.get(list) === 'skill')));
  for (const [name, held] of listRows) {
    if (lists.get(name) !== undefined) continue;
    const kept = held.filter((row) => row.lists.every((list) => lists.get(list) !== 'ignore'));
    const amongSkills = kept.some((row) => skillDepths.has(row.lists.indexOf(name)));
    const byColumns = kept.every((row) => has({ ...row, lists: [] }, ['expected', 'skill']) && !isOpen(row));
    const everyRow = kept.length === rows.length && kept.every((row) => has(row, ['skill']));
    const isLast = (row: Row): boolean =>
      !has({ ...row, lists: row.lists.slice(row.lists.indexOf(name)) }, LABELS);
    const doubted =
      kept.some(({ mayBeSkill }) => mayBeSkill === name) ||
      (isDoubtful(name) && kept.some((row) => isLast(row) && !has(row, ['no', 'none'])));
    const unclear = doubted || (!byColumns && !everyRow && (amongSkills || kept.some(isOpen)));
    lists.set(name, unclear ? null : 'plain');
  }

  const prompted = [...columns].filter(([, meaning]) => meaning === 'prompt').map(([name]) => name);
  const promptsIn = (held: readonly Row[]): string[] =>
    held.slice(0, EXAMPLES).flatMap((row) => prompted.flatMap((name) => valuesOf(row, name)));
  const valueRows = groupBy(rows, (row) =>
    [...row.cells.keys()]
      .filter((name) => columns.get(name) === 'trigger' || columns.get(name) === 'inverse')
      .flatMap((name) => valuesOf(row, name))
      .filter((value) => readYesNo(value) === undefined || pointsAway(value) || routesTo(value))
      .filter((value) => !namesSkill(value, names)),
  );

  return [
    ...[...columnRows].map(([name, held]): Field => {
      const examples = distinct(held, name).slice(0, EXAMPLES);
      return { kind: 'column', name, meaning: columns.get(name) ?? null, examples };
    }),
    ...[...listRows].map(([name, held]): Field => {
      return { kind: 'list', name, meaning: lists.get(name) ?? null, examples: promptsIn(held) };
    }),
    ...[...valueRows].map(([name, held]): Field => {
      return { kind: 'value', name, meaning: given('value', name) ?? null, examples: promptsIn(held) };
    }),
  ];
}
