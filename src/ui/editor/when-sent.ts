import m from '#messages/editor';
import { LOADINGS, type Loading } from '../../context/loading';
import { isPinned, type Settings } from '../../context/settings';
import type { Skill } from '../../skills/skill';

/** When a skill's body and its files are sent, under the chosen way of loading. */
export function whenSent(
  settings: Pick<Settings, 'loading' | 'pinned'>,
  skill: Skill['id'],
): { body: string; file: string } {
  const { upFront, picker, files }: Loading = LOADINGS[settings.loading];
  if (upFront === 'everything') return { body: m.lens.upFront(), file: m.lens.upFront() };
  return {
    body: isPinned(settings, skill) ? m.lens.upFront() : m.lens.body[picker](),
    file: files ? m.lens.file() : m.lens.noReader(),
  };
}
