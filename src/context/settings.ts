import type { Skill } from '../skills/skill';
import type { LoadingId } from './loading';
import type { ProfileId } from './profiles';

/** How the agent is set up. Skills are named by id. */
export interface Settings {
  profile: ProfileId;
  /** Null: ours. */
  systemPrompt: string | null;
  /** `eager` tells the model to load a skill on even a 1% chance that it applies. */
  instruction: 'neutral' | 'eager';
  /** In tokens. Null: the model's. */
  window: number | null;
  /** In the profile's own unit. Null: the profile's. */
  catalogBudget: number | null;
  /** Switches descriptions on, under an agent that lists only names by default. */
  descriptions: boolean;
  /** Stands in for the usage history by which Claude Code chooses the descriptions to keep. */
  mostUsed: string[];
  loading: LoadingId;
  pinned: string[];
  /** Who wins when bodies conflict, strongest first. */
  priority: string[];
  /** The model may unload a skill. */
  unloading: boolean;
  /** The model may write and read files in the scratch folder. */
  scratch: boolean;
  /** Model requests in one turn. */
  maxRequests: number;
}

export const DEFAULT_SETTINGS: Settings = {
  profile: 'standard',
  systemPrompt: null,
  instruction: 'neutral',
  window: null,
  catalogBudget: null,
  descriptions: false,
  mostUsed: [],
  loading: 'on-demand',
  pinned: [],
  priority: [],
  unloading: false,
  scratch: false,
  maxRequests: 12,
};

export const DEFAULT_SYSTEM_PROMPT =
  'You are a helpful assistant. Answer in the language that the user writes in, unless asked otherwise.';

/** Assumed when neither the user nor the model gives a window. */
export const DEFAULT_WINDOW = 200_000;

/** All that a context is made from, apart from the conversation. */
export interface Agent {
  /** Those switched on, in catalog order. */
  skills: readonly Skill[];
  settings: Settings;
  window: number;
}

export const isPinned = ({ loading, pinned }: Pick<Settings, 'loading' | 'pinned'>, id: string): boolean =>
  loading === 'pinned' && pinned.includes(id);

export const windowOf = (settings: Settings, modelWindow: number | null): number =>
  settings.window ?? modelWindow ?? DEFAULT_WINDOW;
