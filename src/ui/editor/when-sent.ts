import m from '#messages/editor';
import { LOADINGS, sendsCards, type Loading } from '../../context/loading';
import { isPinned, type Settings } from '../../context/settings';
import type { SkillFacts } from '../state/analysis/protocol';

/** When a skill's layers are sent, under the chosen way of loading. `card` is given only where no card is sent. */
export function whenSent(
  settings: Pick<Settings, 'loading' | 'pinned'>,
  skill: string,
  facts?: SkillFacts,
): { card?: string; body: string; file: string } {
  const { upFront, picker, files }: Loading = LOADINGS[settings.loading];
  if (upFront === 'everything') return { body: m.lens.upFront(), file: m.lens.upFront() };
  const card =
    picker === 'router' ? m.lens.routed() : sendsCards(settings.loading) ? undefined : m.lens.noCatalog();
  const file = files ? m.lens.file() : m.lens.noReader();
  if (isPinned(settings, skill)) return { card, body: m.lens.upFront(), file };
  const { fate, unlisted } = facts?.card ?? {};
  if (fate !== 'unlisted' && fate !== 'dropped') return { card, body: m.lens.body[picker](), file };
  const lostItsName =
    unlisted && ('by' in unlisted || unlisted.kind === 'no-description' || unlisted.kind === 'command');
  const byHand = facts?.manifest.userInvocable && !lostItsName;
  return { card, body: byHand ? m.lens.body.nobody() : m.lens.unreachable(), file };
}
