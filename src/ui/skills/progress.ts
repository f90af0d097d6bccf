import { LOADINGS } from '../../context/loading';
import type { Settings } from '../../context/settings';
import type { CardFacts } from '../state/analysis/protocol';

export const STAGES = ['Installed', 'Listed', 'Picked', 'Body loaded', 'Files read'] as const;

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
  if (loaded && [...loaded].some((file) => file !== null))
    return { stage: 4, why: 'Its files stay in the context from here on.' };
  if (loaded) return { stage: 3, why: hasFiles ? 'No file has been read.' : 'It has no files.' };
  if (picked)
    return {
      stage: 2,
      why: 'Its body is not in this context: it ran in a fork, or was unloaded or compacted away.',
    };
  if (card?.reason) return { stage: 0, why: card.reason };
  if (card?.fate === 'dropped') return { stage: 0, why: 'The catalog’s budget left no room for it.' };
  if (!catalog && picker === 'nobody')
    return { stage: 0, why: 'No catalog is sent. Type its name after / to load it.' };
  if (!asked) return { stage: 1, why: 'Nothing has been asked yet.' };
  const saw =
    card?.fate === 'name-only'
      ? 'only its name'
      : card?.fate === 'cut'
        ? 'part of its description'
        : 'its card';
  return {
    stage: 1,
    why: `${picker === 'router' ? 'The router' : 'The model'} saw ${saw}, and did not pick it.`,
  };
}
