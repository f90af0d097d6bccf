// `--promptfoo` and `--import`.
import { openAsBlob } from 'node:fs';
import { mkdir, readdir, stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import m from '#messages/command-trials';
import type { CellStore } from '../../experiments/engine/experiment';
import { onlyOn } from '../../experiments/outside/promptfoo/agents';
import { promptfooFolder } from '../../experiments/outside/promptfoo/folder';
import { takeResults } from '../../experiments/outside/take-results';
import type { PickExperiment } from '../../experiments/picks/experiment';
import { pickJobs } from '../../experiments/picks/plan';
import { Refusal } from '../../skills/import/source';
import type { Skill } from '../../skills/skill';
import { describeFailure } from '../../wording/failure';
import { describeResultsRefusal, describeTaken } from '../../wording/outside';
import { unreadable, unwritable } from '../disk';
import { tell } from '../terminal';
import { measure, type Plan } from '../trials/run';

export async function exportFolder({ experiment, jobs, store }: Plan, folder: string): Promise<void> {
  // An old export's skills would join the agents' catalog, and its results would be written over.
  if ((await readdir(folder).catch(() => [])).length > 0) throw new Refusal(m.files.notEmpty({ folder }));
  const files = await promptfooFolder({ experiment, jobs, store, measure });
  try {
    for (const { path, bytes } of files) {
      await mkdir(dirname(join(folder, path)), { recursive: true });
      await writeFile(join(folder, path), bytes);
    }
  } catch (cause) {
    throw unwritable(`--promptfoo ${folder}`, cause);
  }
  tell(files.length > 0 ? m.files.wrote({ folder }) : m.files.allAnswered());
}

async function opened(name: string): Promise<{ name: string; content: Blob }> {
  try {
    if ((await stat(name)).isDirectory()) throw Object.assign(new Error(), { code: 'EISDIR' });
    return { name, content: await openAsBlob(name) };
  } catch (cause) {
    throw unreadable(`--import ${name}`, cause);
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
  if (answered + failed.size + unfinished.length + repeated === 0) throw new Refusal(m.files.foreign());
  if (agent && other) throw new Refusal(m.files.twoAgents({ one: agent.id, other: other.id }));
  // The page's advice names its own controls.
  for (const sentence of describeTaken(taken, (failure) => describeFailure(failure).message)) tell(sentence);
  return agent ? onlyOn(experiment, agent) : experiment;
}
