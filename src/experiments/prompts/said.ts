// What one row says, whichever columns and lists said it.
import { absentSkills, knownName, namesSkill, skillInLabel } from './expectation';
import { skillNamedBy, type Field, type Meaning } from './fields';
import { Refused, valuesOf, type FieldKind, type Place, type Row, type Table } from './table';
import { polarityOf, readYesNo, withoutLabel } from './vocabulary';

export interface Said {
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

export function rowReader(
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
