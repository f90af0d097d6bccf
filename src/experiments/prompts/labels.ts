// From a table whose fields are all understood, to labelled prompts.
import { MOST_PROMPTS } from '../limits';
import { mayDeny, unlistedIn } from './asides';
import {
  absentSkills,
  knownName,
  mentionsSkill,
  namesSkill,
  readExpectation,
  reconcile,
  skillInLabel,
} from './expectation';
import { fieldsOf, skillNamedBy, type Field, type Mapping, type Meaning } from './fields';
import type { Expectation, Prompt } from './prompt';
import { proposeLabel } from './proposal';
import { asResult, Refused, valuesOf } from './table';
import type { FieldKind, Place, PromptNote, Refusal, Row, Table } from './table';
import { isRemark, polarityOf, readYesNo, withoutLabel } from './vocabulary';

export interface Setting {
  /** The skill that a bare yes or no is about, unless the file names one. Empty when there is none. */
  skill: string;
  names: readonly string[];
}

export interface Labelled {
  prompts: Prompt[];
  /** Some prompts had no label, and nothing unread could hold one, so they were taken to expect the skill. */
  assumed: boolean;
  /** A person should see the labels before they are relied on. */
  byLayout: boolean;
  notes: PromptNote[];
  /** What was read as what. */
  fields: readonly Field[];
}

export type Reading = Labelled | { error: Refusal };

/** A row by meaning, whichever columns and lists said it. */
interface Said {
  place: Place;
  text: string;
  /** Undefined with no such column; empty for an empty cell. */
  expected: string[] | undefined;
  /** It has a label's column, with nothing in it. */
  blank: boolean;
  isNull: boolean;
  yes: boolean | undefined;
  none: boolean;
  skill: string | undefined;
  hasSkillCell: boolean;
  forbidden: string[];
  answer: string;
  origin: string[];
}

/** The skill that each yes or no heading names: "Should not trigger pdf", `pdf_positive`. */
function skillsOfHeadings(
  lists: ReadonlyMap<string, Meaning | null>,
  names: readonly string[],
): Map<string, string | undefined> {
  const headings = (meaning: Meaning): string[] =>
    [...lists.keys()].filter((list) => lists.get(list) === meaning);
  // In another spelling it may be a topic: "Positive - Video".
  const beside = (list: string): string | undefined => {
    const name = skillNamedBy(withoutLabel(list), names);
    return name && list.replaceAll('_', '-').includes(name) ? name : undefined;
  };
  const skills = new Map(
    headings('yes').map((list) => [
      list,
      skillInLabel(list, names) ?? skillNamedBy(list, names) ?? beside(list),
    ]),
  );
  const owners = new Set(skills.values());
  // A name beside a no may be the skill that should take the prompts instead, unless a yes names it too.
  for (const list of headings('no'))
    skills.set(list, skillInLabel(list, names) ?? (owners.has(beside(list)) ? beside(list) : undefined));
  return skills;
}

function rowReader(
  { rows }: Table,
  fields: readonly Field[],
  names: readonly string[],
): (row: Row) => Said | null {
  const meaningsOf = (kind: FieldKind): Map<string, Meaning | null> =>
    new Map(fields.filter((field) => field.kind === kind).map(({ name, meaning }) => [name, meaning]));
  const [columns, lists, values] = [meaningsOf('column'), meaningsOf('list'), meaningsOf('value')];
  const labelled = [...columns.keys()].filter((name) =>
    /^(?:expected|trigger)$/.test(columns.get(name) ?? ''),
  );
  const said = new Set(
    rows.flatMap((row) => [...row.lists, ...labelled.flatMap((name) => valuesOf(row, name))]),
  );
  const inLabels = [...names, ...absentSkills([...said], names)];
  const skillOfList = skillsOfHeadings(lists, inLabels);

  return (row) => {
    const { place } = row;
    const held = (meaning: Meaning): string[] =>
      [...row.cells.keys()].filter((name) => columns.get(name) === meaning);
    const cells = (meaning: Meaning): string[] => held(meaning).flatMap((name) => valuesOf(row, name));
    const isEmptied = (meaning: Meaning): boolean =>
      held(meaning).some((name) => row.cells.get(name)?.length === 0);
    const labels = [...cells('trigger'), ...cells('inverse')];
    const under = row.lists.map((list) => lists.get(list));
    const explained = labels.map((value) => values.get(value));
    if ([...under, ...explained].includes('ignore')) return null;

    const yesOf = (value: string): boolean | undefined =>
      values.has(value)
        ? values.get(value) === 'yes'
        : namesSkill(value, names)
          ? undefined
          : readYesNo(value);
    const answers = new Set([
      ...cells('trigger').map(yesOf),
      ...cells('inverse').map((value) => yesOf(value) === false),
    ]);
    answers.delete(undefined);
    if (answers.size > 1) throw new Refused({ kind: 'contradiction', place });
    if (cells('prompt').length > 1) throw new Refused({ kind: 'several-prompts', place });

    const named = (meaning: Meaning): string[] => cells(meaning).filter((value) => namesSkill(value, names));
    const expected = [...cells('expected'), ...named('trigger')].flatMap((value) => {
      const [skill, yes] = [skillInLabel(value, inLabels), readYesNo(value)];
      if (skill && yes !== undefined) return yes ? skill : `not ${skill}`;
      const parts = value.split(/\s*[,;|，、+或]\s*| (?:or|and|\/) /);
      return parts.every((part) => knownName(part, names)) ? parts : value;
    });
    const listed = under.findLast((meaning) => meaning === 'yes' || meaning === 'no' || meaning === 'none');
    const group = row.lists.findLast((list) => lists.get(list) === 'skill');
    // A person's yes to "Overlap with plant-care" is about the skill of the label above it.
    const headings = row.lists.filter((list) => lists.get(list) === listed);
    const heading = headings.findLast((list) => polarityOf(list) !== undefined) ?? headings.at(-1);
    const inHeading = listed && skillOfList.get(heading ?? '');
    const inLabel = cells('trigger')
      .map((label) => skillInLabel(label, inLabels))
      .find(Boolean);
    return {
      place,
      text: cells('prompt')[0] ?? '',
      expected: held('expected').length + expected.length > 0 ? expected : undefined,
      blank: held('trigger').length > 0 && labels.length === 0,
      isNull: isEmptied('expected'),
      yes: [...answers][0] ?? (listed && listed === 'yes'),
      none:
        explained.includes('none') ||
        (answers.size === 0 && (listed ? listed === 'none' : isEmptied('skill') && !expected[0])),
      skill: inLabel ?? cells('skill')[0] ?? inHeading ?? (group && (skillNamedBy(group, names) ?? group)),
      hasSkillCell: held('skill').length > 0 && !isEmptied('skill'),
      forbidden: [...cells('forbidden'), ...named('inverse')],
      answer: cells('answer').join('\n'),
      origin: cells('origin'),
    };
  };
}

/** Null when the row has no label. */
function expectationOf(said: Said, subject: () => string, names: readonly string[]): Expectation | null {
  const { yes, forbidden, place } = said;
  const answer = (picked: boolean): Expectation => ({ kind: picked ? 'skill' : 'not', name: subject() });
  const [cell] = said.expected ?? [];
  if (cell !== undefined) {
    const picked = namesSkill(cell, names) ? undefined : readYesNo(cell);
    const expect = picked === undefined ? readExpectation(cell, names) : answer(picked);
    if (yes === true && expect.kind !== 'skill') throw new Refused({ kind: 'contradiction', place });
    if (yes !== false || expect.kind !== 'skill') return expect;
    // A negative that names its rightful owner says more, if that skill is here to be picked.
    return expect.name !== subject() && knownName(expect.name, names) ? expect : answer(false);
  }
  if (said.none) return { kind: 'none' };
  if (yes !== undefined) return answer(yes);
  if (forbidden.length > 0) {
    const shunned = forbidden.map((name) => knownName(name, names) ?? name);
    const [first = ''] = shunned;
    return first === '*'
      ? { kind: 'none' }
      : { kind: 'not', name: shunned.length > 1 && shunned.includes(subject()) ? subject() : first };
  }
  if (said.expected) return { kind: 'none' };
  return said.skill && !said.blank ? readExpectation(said.skill, names) : null;
}

/** A label names one skill, so the others are lost. */
const namesSeveral = ({ expected, forbidden, yes, none }: Said): boolean =>
  expected?.length ? expected.length > 1 : yes === undefined && !none && new Set(forbidden).size > 1;

/** The skill that the whole file says it is about, as the workspace spells it. */
export const subjectIn = ({ subject, titles = [] }: Table, names: readonly string[]): string | undefined =>
  subject
    ? (knownName(subject, names) ?? subject)
    : titles.map((title) => knownName(title, names)).find(Boolean);

function refuseUnread(fields: readonly Field[]): void {
  const columns = fields.filter(({ kind }) => kind === 'column');
  if (columns.length === 0) throw new Refused({ kind: 'no-prompts' });
  if (!columns.some(({ meaning }) => meaning === 'prompt')) {
    throw new Refused({ kind: 'no-prompt-column', columns: columns.map(({ name }) => name) });
  }
  const unread = fields.find(({ meaning }) => meaning === null);
  if (unread)
    throw new Refused({ kind: 'unread', field: unread.kind, name: unread.name, examples: unread.examples });
}

/** Words that were passed over may say what a row leaves unsaid: its yes or no, or whom that is about. */
function mayRestOnAsides(
  table: Table,
  fields: readonly Field[],
  all: readonly Said[],
  { skill: subject, names }: Setting,
): boolean {
  const { comments = [], hasTitle } = table;
  const rows = all.filter(
    ({ text, expected, none, forbidden }) => text && !expected && !none && !forbidden[0],
  );
  const hasAsides = comments.length > 0 || hasTitle || all.some(({ text }) => !text);
  const areBare = rows.some(({ skill, yes }) => skill && yes === undefined);
  if (areBare && (hasAsides || mayDeny(table, fields, names))) return true;
  const others = names.filter((name) => name !== subject);
  return (
    rows.some(({ skill, yes }) => !skill && yes !== undefined) &&
    comments.some((text) => mentionsSkill(text, others))
  );
}

function label(table: Table, fields: readonly Field[], { skill, names }: Setting): Labelled {
  refuseUnread(fields);
  const all = table.rows.map(rowReader(table, fields, names)).filter((said) => said !== null);
  const rows = all.filter(({ text }) => text);
  if (rows.length === 0) throw new Refused({ kind: 'no-prompts' });

  const about = subjectIn(table, names);
  // Where a yes stands beside several skills' names, a no beside one is about that skill too.
  const owners = new Set(rows.flatMap(({ yes, expected }) => (yes ? (expected?.[0] ?? []) : [])));
  const subjects = [...new Set(rows.flatMap((said) => said.skill ?? []))];
  const subjectOf = (said: Said): string => {
    const beside = said.expected?.find((name) => owners.has(name) && knownName(name, names));
    if (!said.skill && said.hasSkillCell && subjects.length > 1)
      throw new Refused({ kind: 'no-subject', place: said.place });
    const name =
      said.skill ||
      about ||
      (said.hasSkillCell && subjects[0]) ||
      beside ||
      skill ||
      (names.length === 1 && names[0]);
    if (!name) throw new Refused({ kind: 'no-skill' });
    return knownName(name, names) ?? name;
  };
  const labels = rows.map((said) => expectationOf(said, () => subjectOf(said), names));
  // Some files mark only their negatives, and some keep evals of answers in a list of their own.
  const marked = new Set(rows.filter((_, at) => labels[at]?.kind === 'skill').map(({ place }) => place.list));
  const mayAssume = ({ answer, place }: Said): boolean =>
    marked.size === 0 || (answer !== '' && !marked.has(place.list));
  const kept = new Map<string, { place: Place; prompt: Prompt; assumed: boolean }>();

  rows.forEach((said, index) => {
    const { text, place, origin } = said;
    const given = labels[index];
    if (!given && (said.blank || !mayAssume(said))) throw new Refused({ kind: 'no-label', place });
    const stated = given && (said.yes !== undefined || said.expected || given.kind !== 'skill');
    const proposal = stated || !said.answer ? undefined : proposeLabel(said.answer, subjectOf(said), names);
    const prompt: Prompt = {
      text,
      expect: proposal ?? given ?? { kind: 'skill', name: subjectOf(said) },
      ...(origin.includes('model') && { modelLabelled: true }),
      ...((proposal || origin.includes('proposal') || namesSeveral(said)) && {
        proposed: true,
      }),
    };
    const twin = kept.get(text);
    const expect = twin ? reconcile(twin.prompt.expect, prompt.expect) : prompt.expect;
    if (!expect) throw new Refused({ kind: 'two-labels', place: twin?.place ?? place, other: place });
    if (expect === twin?.prompt.expect) return;
    kept.set(text, { place, prompt, assumed: (!given && !proposal) || origin.includes('assumption') });
  });
  if (kept.size > MOST_PROMPTS) throw new Refused({ kind: 'too-many' });

  const prompts = [...kept.values()].map(({ prompt }) => prompt);
  const count = (test: (said: Said) => boolean): number => rows.filter(test).length;
  const assumed = [...kept.values()].filter((entry) => entry.assumed).length;
  const several = count(namesSeveral);
  const unused = (kinds: FieldKind[]): string[] =>
    fields
      .filter(({ kind, meaning }) => kinds.includes(kind) && meaning === 'ignore')
      .filter(({ kind, name }) => kind !== 'column' || !isRemark(name))
      .map(({ name }) => name);
  const expected = new Set(prompts.flatMap(({ expect }) => (expect.kind === 'none' ? [] : expect.name)));
  const unlisted = unlistedIn(table, names);
  const notes: PromptNote[] = [
    { kind: 'empty', count: all.length - rows.length },
    { kind: 'repeated', count: rows.length - kept.size },
    {
      kind: 'blank',
      count: count(
        (said) => said.expected?.length === 0 && !said.isNull && said.yes === undefined && !said.forbidden[0],
      ),
    },
    { kind: 'assumed', count: assumed },
    { kind: 'proposed', count: prompts.filter(({ proposed }) => proposed).length - several },
    { kind: 'several', count: several },
    { kind: 'unused-columns', names: unused(['column']) },
    { kind: 'unused-lists', names: unused(['list', 'value']) },
    { kind: 'unlisted', names: unlisted },
    ...(table.notes ?? []),
    { kind: 'unknown-skills', names: [...expected].filter((name) => !knownName(name, names)) },
  ];
  return {
    prompts,
    fields,
    assumed: assumed > 0,
    byLayout:
      table.byLayout ||
      unlisted.length > 0 ||
      mayRestOnAsides(table, fields, all, { skill: about ?? skill, names }),
    notes: notes.filter((note) => ('count' in note ? note.count : note.names.length) > 0),
  };
}

/** A prompt counts once, because a copy of it is not new evidence. */
export function labelTable(table: Table, setting: Setting, mapping?: Mapping): Reading {
  try {
    return label(table, fieldsOf(table, setting.names, mapping), setting);
  } catch (error) {
    return asResult(error);
  }
}
