import m from '#messages/findings';
import type { CatalogMeter } from '../../context/measure';
import { percent, sentences } from '../../messages/format';
import { fileText } from '../../skills/file-text';
import { hashBytes } from '../../skills/hash';
import { mirroredSkills, namespaceOf } from '../../skills/layout';
import { deferredTo, namesOf } from '../../skills/named-skills';
import type { Skill } from '../../skills/skill';
import { findOverlaps, termsOf } from '../overlap';
import { listOf, perFile, type Rule } from '../rule';

export interface CatalogSize {
  /** What the cards ask for, in the budget's unit. */
  size: number;
  budget: number | null;
  unit: CatalogMeter['unit'];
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
          const other = holders[skill === holders[0] ? 1 : 0]?.path ?? '';
          const message =
            winner && !catalog.listed.has(skill.id)
              ? m.catalog.shadowed({ path: winner.path })
              : sentences(
                  m.catalog.sameName({ path: other, more: holders.length - 2 }),
                  skill === winner && !alsoListed && m.catalog.listed(),
                );
          yield { skill, field: 'name', message };
        }
      }
    },
  },
  {
    id: 'copies-differ',
    severity: 'hint',
    *check({ skills }) {
      for (const copies of mirroredSkills(skills))
        for (const skill of copies) {
          const other = copies.find((copy) => copy !== skill && differingFiles(skill, copy).length > 0);
          const message =
            other && m.catalog.copyDiffers({ path: other.path, files: listOf(differingFiles(skill, other)) });
          yield message ? { skill, field: 'name', message } : null;
        }
    },
  },
  {
    id: 'defers-to-absent-skill',
    severity: 'warning',
    *check({ skills, listed }) {
      const present = new Set(skills.flatMap(namesOf));
      for (const skill of listed) {
        const absent = deferredTo(skill).filter((name) => !present.has(name));
        if (absent.length === 0) yield null;
        else
          yield {
            skill,
            field: 'description',
            message: m.catalog.defers({ names: listOf(absent) }),
          };
      }
    },
  },
  {
    id: 'catalog-over-budget',
    severity: 'warning',
    *check({ listed, catalog: { size, budget, unit } }) {
      if (budget === null || size <= budget || listed.length === 0) return;
      const length = ({ description }: Skill): number => description?.length ?? 0;
      const skill = listed.reduce((longest, each) => (length(each) > length(longest) ? each : longest));
      const message = m.catalog.overBudget[unit]({ size, budget });
      yield { skill, field: 'description', message };
    },
  },
  {
    id: 'too-many-skills',
    severity: 'hint',
    *check({ listed }) {
      const skill = listed[MANY_SKILLS];
      const message = m.catalog.tooMany({ count: listed.length, most: MANY_SKILLS });
      if (skill) yield { skill, field: 'name', message };
    },
  },
  {
    id: 'overlapping-descriptions',
    severity: 'hint',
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
          const message = m.catalog.overlap({
            share: percent(overlap.likeness),
            name: listed[overlap.other]?.name ?? '',
          });
          yield { skill, field: 'description', message };
        }
      }
    },
  },
];
