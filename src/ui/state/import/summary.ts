import type { Arrival } from '../../../workspace/merge';
import type { Skipped } from '../../../skills/import/source';
import { folderName } from '../../../skills/skill';
import { number, plural } from '../../../messages/format';

/** What an import did. An arrival whose fate is still `overwrites` was declined. */
export interface Outcome {
  arrivals: Arrival[];
  skipped: Skipped[];
}

const FATES: [Arrival['fate'], (skills: string) => string][] = [
  ['new', (skills) => `Added ${skills}`],
  ['updated', (skills) => `Updated ${skills}`],
  ['overwrites', (skills) => `Kept your edits to ${skills}`],
  ['unchanged', (skills) => `No change to ${skills}`],
];

/** The skills by what became of them, each group under its sentence. */
export function groupsOf(arrivals: readonly Arrival[]): { title: string; paths: string[] }[] {
  return FATES.flatMap(([fate, sentence]) => {
    const paths = arrivals.filter((arrival) => arrival.fate === fate).map(({ skill }) => skill.path);
    const [path, another] = paths;
    return path
      ? { title: sentence(another ? plural(paths.length, 'skill') : folderName({ path })), paths }
      : [];
  });
}

/** What the user will miss comes first. */
export const worstFirst = (skipped: readonly Skipped[]): Skipped[] =>
  skipped.toSorted((a, b) => Number(b.lost ?? 0) - Number(a.lost ?? 0));

/** Without the last full stop. */
export function summaryOf({ arrivals, skipped }: Outcome): string {
  const sentences = groupsOf(arrivals).map(({ title }) => title);
  const [worst, ...others] = worstFirst(skipped);
  if (arrivals.length === 0)
    sentences.push(
      worst?.lost ? 'Nothing was imported' : 'No skill found. A skill is a folder with a SKILL.md in it',
    );
  if (worst) {
    const reason = worst.reason.replace(/\.$/, '').replace(/^./, (first) => first.toLowerCase());
    sentences.push(
      `Skipped ${worst.path} (${reason})${others.length > 0 ? ` and ${number(others.length)} more` : ''}`,
    );
  }
  return sentences.join('. ');
}
