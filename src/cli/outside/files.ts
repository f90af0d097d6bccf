// `--promptfoo` and `--import`.
import { openAsBlob } from 'node:fs';
import { mkdir, readdir, stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { CellStore } from '../../experiments/engine/experiment';
import { onlyOn } from '../../experiments/outside/promptfoo/agents';
import { promptfooFolder } from '../../experiments/outside/promptfoo/folder';
import { takeResults } from '../../experiments/outside/take-results';
import type { PickExperiment } from '../../experiments/picks/experiment';
import { pickJobs } from '../../experiments/picks/plan';
import { Refusal } from '../../skills/import/source';
import type { Skill } from '../../skills/skill';
import { describeResultsRefusal, describeTaken } from '../../wording/outside';
import { causeOf } from '../disk';
import { tell } from '../terminal';
import { measure, type Plan } from '../trials/run';

export async function exportFolder({ experiment, jobs, store }: Plan, folder: string): Promise<void> {
  // An old export's skills would join the agents' catalog, and its results would be written over.
  if ((await readdir(folder).catch(() => [])).length > 0)
    throw new Refusal(`--promptfoo ${folder} is not empty. Name a new folder.`);
  const files = await promptfooFolder({ experiment, jobs, store, measure });
  try {
    for (const { path, bytes } of files) {
      await mkdir(dirname(join(folder, path)), { recursive: true });
      await writeFile(join(folder, path), bytes);
    }
  } catch (cause) {
    throw new Refusal(`--promptfoo ${folder} cannot be written: ${causeOf(cause)}.`, { cause });
  }
  tell(
    files.length > 0
      ? `Wrote ${folder}. Its README.md says how to run it. Then run this again, with --import FILE in place of --promptfoo.`
      : 'Every request is answered, so nothing was written.',
  );
}

async function opened(name: string): Promise<{ name: string; content: Blob }> {
  try {
    if ((await stat(name)).isDirectory()) throw Object.assign(new Error(), { code: 'EISDIR' });
    return { name, content: await openAsBlob(name) };
  } catch (cause) {
    throw new Refusal(`--import ${name} cannot be read: ${causeOf(cause)}.`, { cause });
  }
}

/** Fills the store. Given a real agent's results, it gives the same experiment on that agent. */
export async function importResults(
  experiment: PickExperiment,
  skills: readonly Skill[],
  store: CellStore,
  paths: readonly string[],
): Promise<PickExperiment> {
  if (paths.length === 0) return experiment;
  const handover = { experiment, jobs: await pickJobs(experiment, skills), store, measure };
  const taken = await takeResults(handover, await Promise.all(paths.map(opened)));
  if ('refusal' in taken) throw new Refusal(describeResultsRefusal(taken.file, taken.refusal));
  const {
    answered,
    failed,
    unfinished,
    repeated,
    agents: [agent, other],
  } = taken;
  if (answered + failed.size + unfinished.length + repeated === 0)
    throw new Refusal(
      'None of these results is for this trial. Give the same skills, prompts and flags as for the export.',
    );
  if (other)
    throw new Refusal(
      `These are the results of ${agent?.id} and of ${other.id}. Import one agent's at a time.`,
    );
  for (const sentence of describeTaken(taken)) tell(sentence);
  return agent ? onlyOn(experiment, agent) : experiment;
}
