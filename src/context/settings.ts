import * as z from 'zod/mini';
import type { Skill } from '../skills/skill';
import { LOADINGS, type LoadingId } from './loading';
import { PROFILES, type ProfileId } from './profiles';

const positive = z.int().check(z.positive());
const skillIds = z.array(z.string());

/** How the agent is set up. */
export const settingsSchema = z.object({
  profile: z.enum(Object.keys(PROFILES) as ProfileId[]),
  /** Null: ours. */
  systemPrompt: z.nullable(z.string()),
  /** `eager` tells the model to load a skill on even a 1% chance that it applies. */
  instruction: z.enum(['neutral', 'eager']),
  /** In tokens. Null: the model's. */
  window: z.nullable(positive),
  /** In the profile's own unit. Null: the profile's. */
  catalogBudget: z.nullable(positive),
  /** Switches descriptions on, under an agent that lists only names by default. */
  descriptions: z._default(z.boolean(), false),
  /** Stands in for the usage history by which Claude Code chooses the descriptions to keep. */
  mostUsed: skillIds,
  loading: z.enum(Object.keys(LOADINGS) as LoadingId[]),
  pinned: skillIds,
  /** Who wins when bodies conflict, strongest first. */
  priority: skillIds,
  /** The model may unload a skill. */
  unloading: z.boolean(),
  /** The model may write and read files in the scratch folder. */
  scratch: z.boolean(),
  /** Model requests in one turn. */
  maxRequests: positive,
});
export type Settings = z.infer<typeof settingsSchema>;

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

/** The same, for a user who chooses it. The language of the page never does. */
export const CHINESE_SYSTEM_PROMPT = '你是一个乐于助人的助手。除非用户另有要求，请以用户使用的语言回答。';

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
