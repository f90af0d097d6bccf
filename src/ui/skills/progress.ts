import m from '#messages/skills';
import { LOADINGS } from '../../context/loading';
import type { Settings } from '../../context/settings';
import type { CardFacts } from '../state/analysis/protocol';

export const STAGES = ['installed', 'listed', 'picked', 'body', 'files'] as const;

export interface Situation {
  settings: Settings;
  card: CardFacts | undefined;
  /** What of the skill is in the context: file paths, and null for the body. */
  loaded: ReadonlySet<string | null> | undefined;
  hasFiles: boolean;
  /** Whether a prompt has been sent, and whether it led to this skill being picked. */
  asked: boolean;
  picked: boolean;
}

/** How far a skill has got, as an index into STAGES, and why it stopped there. */
export function progressOf({ settings, card, loaded, hasFiles, asked, picked }: Situation): {
  stage: number;
  why: string;
} {
  const { catalog, picker } = LOADINGS[settings.loading];
  if (loaded && [...loaded].some((file) => file !== null)) return { stage: 4, why: m.progress.filesStay() };
  if (loaded) return { stage: 3, why: hasFiles ? m.progress.noFileRead() : m.progress.noFiles() };
  if (picked) return { stage: 2, why: m.progress.bodyGone() };
  if (card?.reason) return { stage: 0, why: card.reason };
  if (card?.fate === 'dropped') return { stage: 0, why: m.progress.noRoom() };
  if (!catalog && picker === 'nobody') return { stage: 0, why: m.progress.noCatalog() };
  if (!asked) return { stage: 1, why: m.progress.notAsked() };
  const saw = card?.fate === 'name-only' ? 'name' : card?.fate === 'cut' ? 'part' : 'card';
  return { stage: 1, why: (picker === 'router' ? m.progress.router : m.progress.model)[saw]() };
}
