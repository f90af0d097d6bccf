import { fileText } from '../../skills/file-text';
import { hashBytes } from '../../skills/hash';
import { mirroredSkills, namespaceOf } from '../../skills/layout';
import { deferredTo, namesOf } from '../../skills/named-skills';
import type { Skill } from '../../skills/skill';
import { findOverlaps, termsOf } from '../overlap';
import { figure, listOf, perFile, type Rule } from '../rule';

export interface CatalogSize {
  /** What the cards ask for, in the budget's unit. */
  size: number;
  budget: number | null;
  /** Plural, such as "tokens". */
  unit: string;
  /** The ids of the skills whose cards are in the catalog. */
  listed: ReadonlySet<string>;
  /** Whether the agent puts a plugin's name before its skills', and lists command files. */
  plugins?: boolean;
}

/** It is shown on one skill, at one field of its card. */
interface CatalogFault {
  skill: Skill;
  field: 'name' | 'description';
  message: string;
}

/** A slow rule yields null between faults, so that its caller can pause. */
type CatalogRule = Rule<
  { skills: readonly Skill[]; listed: readonly Skill[]; catalog: CatalogSize },
  CatalogFault | null
>;

/** The top of the 20 to 50 that common guidance gives. */
const MANY_SKILLS = 50;

const terms = new WeakMap<Skill, Set<string>>();

function cardTerms(skill: Skill): Set<string> {
  const known = terms.get(skill) ?? termsOf(skill.description ?? '');
  terms.set(skill, known);
  return known;
}

/** A description that sends the model on to the other skill has drawn the line already. */
const defersTo = (skill?: Skill, other?: Skill): boolean =>
  ['use ', 'see ', '用 ', '用'].some((verb) => skill?.description?.includes(`${verb}${other?.name}`));

const contentOf = perFile((file) => fileText(file) ?? hashBytes(file.bytes));

/** Line ends and encodings aside. */
function differingFiles(a: Skill, b: Skill): string[] {
  const contentsOf = ({ files }: Skill): Map<string, string> =>
    new Map(files.map((file) => [file.path, contentOf(file)]));
  const [inA, inB] = [contentsOf(a), contentsOf(b)];
  return [...new Set([...inA.keys(), ...inB.keys()])].filter((path) => inA.get(path) !== inB.get(path));
}

export const CATALOG_RULES: CatalogRule[] = [
  {
    id: 'duplicate-name',
    severity: 'warning',
    why: 'The model picks a skill by its name, and most agents list only one skill of each name.',
    *check({ skills, catalog }) {
      const byName = new Map<string, Skill[]>();
      const spare = new Set(
        mirroredSkills(skills).flatMap((copies) => {
          const read = copies.find(({ id }) => catalog.listed.has(id)) ?? copies[0];
          return copies.filter((copy) => copy !== read);
        }),
      );
      for (const skill of skills) {
        if (spare.has(skill) || (skill.command && !catalog.plugins)) continue;
        const name = `${catalog.plugins && namespaceOf(skill)}:${skill.name.normalize('NFKC')}`;
        if (!byName.get(name)?.push(skill)) byName.set(name, [skill]);
      }
      for (const holders of byName.values()) {
        if (holders.length < 2) continue;
        const [winner, alsoListed] = holders.filter(({ id }) => catalog.listed.has(id));
        for (const skill of holders) {
          const other = holders[skill === holders[0] ? 1 : 0]?.path;
          const others =
            holders.length > 2 ? `${other} and ${figure(holders.length - 2)} more have` : `${other} has`;
          const message =
            winner && !catalog.listed.has(skill.id)
              ? `This skill is not listed: ${winner.path} has the same name, and is listed instead.`
              : `${others} the same name.${skill === winner && !alsoListed ? ' This one is listed.' : ''}`;
          yield { skill, field: 'name', message };
        }
      }
    },
  },
  {
    id: 'copies-differ',
    severity: 'hint',
    why: 'Each agent reads its own copy, so a change to one copy reaches only some of them.',
    *check({ skills }) {
      for (const copies of mirroredSkills(skills))
        for (const skill of copies) {
          const other = copies.find((copy) => copy !== skill && differingFiles(skill, copy).length > 0);
          const message =
            other &&
            `The copy in ${other.path} differs from this one, in ${listOf(differingFiles(skill, other))}.`;
          yield message ? { skill, field: 'name', message } : null;
        }
    },
  },
  {
    id: 'defers-to-absent-skill',
    severity: 'warning',
    why: 'The description sends some requests away to a skill that the model cannot load, so it may pick none for them.',
    *check({ skills, listed }) {
      const present = new Set(skills.flatMap(namesOf));
      for (const skill of listed) {
        const absent = deferredTo(skill).filter((name) => !present.has(name));
        if (absent.length === 0) yield null;
        else
          yield {
            skill,
            field: 'description',
            message: `The description defers to what is absent or switched off: ${listOf(absent)}.`,
          };
      }
    },
  },
  {
    id: 'catalog-over-budget',
    severity: 'warning',
    why: 'Over its budget, an agent may cut or drop descriptions, and the model cannot pick by words that it never sees.',
    *check({ listed, catalog: { size, budget, unit } }) {
      if (budget === null || size <= budget || listed.length === 0) return;
      const length = ({ description }: Skill): number => description?.length ?? 0;
      const skill = listed.reduce((longest, each) => (length(each) > length(longest) ? each : longest));
      const message = `The catalog needs ${figure(size)} ${unit}, and its budget is ${figure(budget)}. Switch skills off or shorten descriptions: this is the longest.`;
      yield { skill, field: 'description', message };
    },
  },
  {
    id: 'too-many-skills',
    severity: 'hint',
    why: 'Wrong picks grow with the number of skills. No number is known to be safe, so measure it in Trials.',
    *check({ listed }) {
      const skill = listed[MANY_SKILLS];
      const message = `${figure(listed.length)} skills are listed; common guidance stops at ${MANY_SKILLS}. This is the first one past that.`;
      if (skill) yield { skill, field: 'name', message };
    },
  },
  {
    id: 'overlapping-descriptions',
    severity: 'hint',
    why: 'When two cards fit one request, the model may take either. Say what each is not for, and test it in Trials.',
    *check({ listed }) {
      const descriptions: Set<string>[] = [];
      for (const skill of listed) {
        descriptions.push(cardTerms(skill));
        yield null;
      }
      let position = 0;
      for (const overlap of findOverlaps(descriptions, (a, b) => !defersTo(listed[a], listed[b]))) {
        const skill = listed[position++];
        if (!skill || !overlap) yield null;
        else {
          const message = `The description shares ${Math.round(overlap.likeness * 100)}% of its words with that of ${listed[overlap.other]?.name}.`;
          yield { skill, field: 'description', message };
        }
      }
    },
  },
];
