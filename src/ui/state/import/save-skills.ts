import { isLeftOut, type PackFormat } from '../../../skills/layout';
import { folderName, type SkillFolder } from '../../../skills/skill';
import { inWorker } from './in-worker';
import { download } from '../../kit/download';
import type { OpenWorkspace } from '../open-workspace.svelte';
import { messageOf, type Notices } from '../notices.svelte';

interface Uses {
  workspace: OpenWorkspace;
  notices: Notices;
}

export function saveSkills(
  { workspace, notices }: Uses,
  skills: readonly SkillFolder[],
  format: PackFormat,
): void {
  const [only] = skills;
  const name = only && skills.length === 1 ? folderName(only) : workspace.details.name;
  inWorker((worker) => worker.packSkills(skills, format)).then(
    (archive) => {
      download(`${name}.${format}`, archive);
      if (skills.some(({ files }) => files.some((file) => isLeftOut(file, format))))
        notices.show({
          text: `${name}.skill leaves out evals/, as skill-creator does. A .zip has every file.`,
          action: { label: 'Download as .zip', run: () => saveSkills({ workspace, notices }, skills, 'zip') },
        });
    },
    (error) => notices.error(`Nothing was downloaded. ${messageOf(error)}`),
  );
}
