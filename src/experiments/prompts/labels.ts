// From a table whose fields are all understood, to labelled prompts.
import { MOST_PROMPTS } from '../limits';
import { forbidTwo, knownName, namesSkill, readExpectation, reconcile } from './expectation';
import { fieldsOf, isPhrase, type Field, type Mapping } from './fields';
import type { Expectation, Prompt } from './prompt';
import { proposeLabel } from './proposal';
import { rowReader, type Said } from './said';
import { isStated } from './stated';
import { asResult, Refused } from './table';
import type { FieldKind, Place, PromptNote, Reason, Refusal, Table } from './table';
import { isOnlyLabel, isRemark, knownHeading, readYesNo } from './vocabulary';

export interface Setting {
  /** The skill that a bare yes or no is about, unless the file names one. Empty when there is none. */
  skill: string;
  names: readonly string[];
  /** What the file's path or title may name. A bare yes or no that goes to any other skill is doubted. */
  rivals?: readonly string[];
}

export interface Labelled {
  prompts: Prompt[];
  /** Some prompts had no label, and nothing unread could hold one, so they were taken to expect the skill. */
  assumed: boolean;
  /** A person should see the labels before they are relied on. */
  interpreted: boolean;
  /** Why: the first reason of each file. */
  reasons: Reason[];
  notes: PromptNote[];
  /** What was read as what. */
  fields: readonly Field[];
}

export type Reading = Labelled | { error: Refusal };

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

/** An empty cell is read as "no skill", though it may be merged with the one above, or not filled in yet. */
const isBlankLabel = ({ expected, isNull, yes, forbidden }: Said): boolean =>
  expected?.length === 0 && !isNull && yes === undefined && !forbidden[0];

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

/** Phrases in JSON or YAML that stand under a label or a skill's name, or over one, but in no list. */
const unlistedIn = ({ unplaced = [] }: Table, names: readonly string[]): string[] =>
  unplaced.flatMap(({ keys, text }) => {
    const key = keys.at(-1) ?? '';
    const isOverLabel = namesSkill(text, names) || readYesNo(text) !== undefined;
    if (isPhrase(key) && !knownHeading(key) && isOverLabel) return key;
    const isLabelled = knownName(key, names) || (keys.some(isOnlyLabel) && !isRemark(key));
    return isLabelled && isPhrase(text) ? text : [];
  });

function label(table: Table, { skill, names, rivals = [] }: Setting, mapping?: Mapping): Labelled {
  const fields = fieldsOf(table, names, mapping);
  refuseUnread(fields);
  const all = table.rows.map(rowReader(table, fields, names)).filter((said) => said !== null);
  const rows = all.filter(({ text }) => text);
  if (rows.length === 0) throw new Refused({ kind: 'no-prompts' });

  const about = subjectIn(table, names);
  // Where a yes stands beside several skills' names, a no beside one is about that skill too.
  const owners = new Set(rows.flatMap(({ yes, expected }) => (yes ? (expected?.[0] ?? []) : [])));
  const subjects = [...new Set(rows.flatMap((said) => said.skill ?? []))];
  let isSubjectInDoubt = false;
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
    const subject = knownName(name, names) ?? name;
    if (!said.skill && rivals.some((other) => other !== subject)) isSubjectInDoubt = true;
    return subject;
  };
  const labels = rows.map((said) => expectationOf(said, () => subjectOf(said), names));
  // Some files mark only their negatives, and some keep evals of answers in a list of their own.
  const marked = new Set(rows.filter((_, at) => labels[at]?.kind === 'skill').map(({ place }) => place.list));
  const mayAssume = ({ answer, place }: Said): boolean =>
    marked.size === 0 || (answer !== '' && !marked.has(place.list));
  const kept = new Map<string, { place: Place; prompt: Prompt; several: boolean }>();
  /** By skill and text. Only one of a prompt's negatives is kept, but a later yes may contradict any. */
  const negatives = new Map<string, Place>();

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
      ...(((!given && !proposal) || origin.includes('assumption')) && { assumed: true }),
    };
    if (prompt.expect.kind !== 'none') {
      const key = `${prompt.expect.name}\n${text}`;
      const denied = negatives.get(key);
      if (prompt.expect.kind === 'not') negatives.set(key, denied ?? place);
      else if (denied) throw new Refused({ kind: 'two-labels', place: denied, other: place });
    }
    const twin = kept.get(text);
    const expect = twin ? reconcile(twin.prompt.expect, prompt.expect) : prompt.expect;
    if (!expect) throw new Refused({ kind: 'two-labels', place: twin?.place ?? place, other: place });
    if (twin && forbidTwo(expect, prompt.expect))
      kept.set(text, { ...twin, prompt: { ...twin.prompt, proposed: true }, several: true });
    if (expect === twin?.prompt.expect) return;
    kept.set(text, { place, prompt, several: namesSeveral(said) });
  });
  if (kept.size > MOST_PROMPTS) throw new Refused({ kind: 'too-many' });

  const prompts = [...kept.values()].map(({ prompt }) => prompt);
  const count = (test: (said: Said) => boolean): number => rows.filter(test).length;
  const assumed = prompts.filter((prompt) => prompt.assumed).length;
  const several = [...kept.values()].filter((entry) => entry.several).length;
  const unused = (kinds: FieldKind[]): string[] =>
    fields
      .filter(({ kind, meaning }) => kinds.includes(kind) && meaning === 'ignore')
      .filter(({ kind, name }) => kind !== 'column' || !isRemark(name))
      .map(({ name }) => name);
  const expected = new Set(prompts.flatMap(({ expect }) => (expect.kind === 'none' ? [] : expect.name)));
  const notes: PromptNote[] = [
    { kind: 'empty', count: all.length - rows.length },
    { kind: 'repeated', count: rows.length - kept.size },
    { kind: 'blank', count: count(isBlankLabel) },
    { kind: 'assumed', count: assumed },
    { kind: 'proposed', count: prompts.filter(({ proposed }) => proposed).length - several },
    { kind: 'several', count: several },
    { kind: 'unused-columns', names: unused(['column']) },
    { kind: 'unused-lists', names: unused(['list', 'value']) },
    { kind: 'unlisted', names: unlistedIn(table, names) },
    ...(table.notes ?? []),
    { kind: 'unknown-skills', names: [...expected].filter((name) => !knownName(name, names)) },
  ];
  // With no label at all, the labels are assumed, which has a warning of its own.
  const hasLabels = labels.some(Boolean);
  const reasons = (table.reasons ?? []).filter((reason) => hasLabels || reason !== 'comments');
  if (isSubjectInDoubt) reasons.unshift('other-skill');
  if (table.notes?.some((note) => 'names' in note && note.names.length > 0)) reasons.push('lines');
  if (hasLabels && !isStated(table, names)) reasons.push('form');
  return {
    prompts,
    fields,
    assumed: assumed > 0,
    interpreted: reasons.length > 0,
    reasons: reasons.slice(0, 1),
    notes: notes.filter((note) => ('count' in note ? note.count : note.names.length) > 0),
  };
}

/** A prompt counts once, because a copy of it is not new evidence. */
export function labelTable(table: Table, setting: Setting, mapping?: Mapping): Reading {
  try {
    return label(table, setting, mapping);
  } catch (error) {
    return asResult(error);
  }
}
