import { LOADINGS, type Loading } from '../../context/loading';
import { isPinned, type Settings } from '../../context/settings';
import type { Skill } from '../../skills/skill';

const UP_FRONT = 'Sent up front, with every request';

const BY_PICKER: Record<Loading['picker'], string> = {
  model: 'Sent once the model picks it',
  router: 'Sent once the router picks it',
  'model-by-tool': 'Used in a separate request when the model calls this tool',
  nobody: 'Sent once you load it with /name',
};

/** When a skill's body and its files are sent, under the chosen way of loading. */
export function whenSent(
  settings: Pick<Settings, 'loading' | 'pinned'>,
  skill: Skill['id'],
): { body: string; file: string } {
  const { upFront, picker, files }: Loading = LOADINGS[settings.loading];
  if (upFront === 'everything') return { body: UP_FRONT, file: UP_FRONT };
  return {
    body: isPinned(settings, skill) ? UP_FRONT : BY_PICKER[picker],
    file: files ? 'Sent only if the model reads it' : 'Not sent: the model has no tool to read it',
  };
}
