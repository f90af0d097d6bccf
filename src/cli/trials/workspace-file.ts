import m from '#messages/command-trials';
import { newId } from '../../agent/id';
import { cellsOf } from '../../experiments/engine/experiment';
import { backupOf } from '../../workspace/formats/backup';
import { emptyWorkspace } from '../../workspace/workspace';
import type { Inputs } from './inputs';
import type { Run } from './run';

/** The skills, their prompts and the run, as a backup that the page opens. */
export async function workspaceFile(
  { read, prompts, asRead, settings }: Inputs,
  { experiment, store }: Run,
): Promise<Uint8Array> {
  const empty = emptyWorkspace(newId(), read.root || m.inputs.workspaceName());
  const file = await backupOf({
    ...empty,
    details: { ...empty.details, settings },
    skills: read.skills.map((skill, position) => ({
      ...skill,
      id: skill.path,
      origin: skill.path,
      enabled: true,
      position,
    })),
    promptSets: [{ ...asRead, id: newId(), name: m.inputs.setName(), prompts }],
    pickExperiments: [experiment],
    cells: cellsOf(experiment, store),
  });
  return new Uint8Array(await file.arrayBuffer());
}
