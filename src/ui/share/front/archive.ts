import { placeName } from '../../../skills/layout';
import { folderName } from '../../../skills/skill';
import { fileName } from '../../../workspace/formats/write';
import { freePath } from '../../../workspace/skill-record';
import type { Workspace } from '../../../workspace/workspace';
import { inWorker } from '../../state/import/in-worker';
import { withOneCopy } from './one-copy';

export interface Archive {
  name: string;
  bytes: Uint8Array;
}

/** What Download gives: each skill as a top folder, ready to move, wherever it lay in the sharer's repository. */
export async function archiveOf(demo: Workspace): Promise<Archive> {
  const shared = withOneCopy(demo).skills;
  /** In lower case: on most visitors' disks, `PDF` and `pdf` are one folder. */
  const taken = new Set(shared.some(({ command }) => command) ? ['commands'] : []);
  const skills = shared.map((skill) => {
    const wanted = skill.command ? `commands/${placeName(skill).replaceAll(':', '/')}` : folderName(skill);
    const path = freePath(wanted, (path) => taken.has(path.toLowerCase()));
    taken.add(path.toLowerCase());
    return { ...skill, path };
  });
  const [only] = skills;
  const name = only && skills.length === 1 ? `${folderName(only)}.zip` : fileName(demo, 'zip');
  return { name, bytes: await inWorker((worker) => worker.packSkills(skills, 'zip')) };
}
