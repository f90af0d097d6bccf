import m from '#messages/skills';
import { sentences } from '../../../messages/format';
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
  onSaved?: () => void,
): void {
  const [only] = skills;
  const name = only && skills.length === 1 ? folderName(only) : workspace.details.name;
  inWorker((worker) => worker.packSkills(skills, format)).then(
    (archive) => {
      download(`${name}.${format}`, archive);
      onSaved?.();
      if (skills.some(({ files }) => files.some((file) => isLeftOut(file, format))))
        notices.show({
          text: m.download.noEvals({ name }),
          action: {
            label: m.menu.downloadZip(),
            run: () => saveSkills({ workspace, notices }, skills, 'zip'),
          },
        });
    },
    (error) => notices.error(sentences(m.download.nothing(), messageOf(error))),
  );
}
