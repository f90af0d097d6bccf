import type { ModelInfo } from './model';

/** `chat` is OpenAI's Chat Completions. OpenRouter and DeepSeek speak dialects of it. */
export type Protocol = 'anthropic' | 'responses' | 'gemini' | 'openrouter' | 'deepseek' | 'chat';

export interface Preset {
  id: string;
  /** Its own name, the same in every language. Empty for a server that has none. */
  label: string;
  protocol: Protocol;
  address: string;
  /** Where to make a key. A preset without this is a server of the user's own, which may need none. */
  keyPage?: string;
  /** Requests that it serves at once, where that is known to be few. */
  concurrency?: number;
  /** Requests a day for models whose id has this ending. */
  freeTier?: { suffix: string; daily: number };
  /** It refuses an earlier tool call that comes with no reasoning. */
  needsReasoning?: boolean;
  /** It has an endpoint that counts a request's tokens. */
  countsTokens?: boolean;
  /** What a write to its cache costs, as a multiple of the input price, on the models that bill one. */
  cacheWriteFactor?: number;
  /** It reports a limit on tokens a minute with `insufficient_quota`, which elsewhere means no credit. */
  throttlesAsQuota?: boolean;
  /** It may continue an answer and give log-probabilities. Only asking it settles that. */
  givesOdds?: boolean;
}

const COMPATIBLE: Preset = {
  id: 'compatible',
  label: '',
  protocol: 'chat',
  address: '',
  givesOdds: true,
};

export const PRESETS: readonly Preset[] = [
  {
    id: 'openrouter',
    label: 'OpenRouter',
    protocol: 'openrouter',
    address: 'https://openrouter.ai/api/v1',
    keyPage: 'https://openrouter.ai/settings/keys',
    // OpenRouter's limit for accounts that have bought no credit, December 2026.
    freeTier: { suffix: ':free', daily: 50 },
  },
  {
    id: 'anthropic',
    label: 'Anthropic',
    protocol: 'anthropic',
    address: 'https://api.anthropic.com/v1',
    keyPage: 'https://platform.claude.com/settings/keys',
    countsTokens: true,
    cacheWriteFactor: 1.25,
  },
  {
    id: 'openai',
    label: 'OpenAI',
    protocol: 'responses',
    address: 'https://api.openai.com/v1',
    keyPage: 'https://platform.openai.com/api-keys',
    countsTokens: true,
    cacheWriteFactor: 1.25,
  },
  {
    id: 'gemini',
    label: 'Gemini',
    protocol: 'gemini',
    address: 'https://generativelanguage.googleapis.com/v1beta',
    keyPage: 'https://aistudio.google.com/apikey',
    countsTokens: true,
  },
  {
    id: 'deepseek',
    label: 'DeepSeek',
    protocol: 'deepseek',
    address: 'https://api.deepseek.com',
    keyPage: 'https://platform.deepseek.com/api_keys',
    needsReasoning: true,
  },
  {
    id: 'qwen',
    label: 'Qwen',
    protocol: 'chat',
    address: 'https://dashscope.aliyuncs.com/compatible-mode/v1',
    keyPage: 'https://bailian.console.aliyun.com/',
    throttlesAsQuota: true,
  },
  {
    id: 'kimi',
    label: 'Kimi',
    protocol: 'chat',
    address: 'https://api.moonshot.cn/v1',
    keyPage: 'https://platform.moonshot.cn/console/api-keys',
    needsReasoning: true,
  },
  {
    id: 'glm',
    label: 'GLM',
    protocol: 'chat',
    address: 'https://open.bigmodel.cn/api/paas/v4',
    keyPage: 'https://open.bigmodel.cn/usercenter/apikeys',
  },
  {
    id: 'ollama',
    label: 'Ollama',
    protocol: 'chat',
    address: 'http://localhost:11434/v1',
    givesOdds: true,
    concurrency: 1,
  },
  {
    id: 'lmstudio',
    label: 'LM Studio',
    protocol: 'chat',
    address: 'http://localhost:1234/v1',
    givesOdds: true,
  },
  {
    id: 'llamacpp',
    label: 'llama.cpp',
    protocol: 'chat',
    address: 'http://localhost:9931/v1',
    givesOdds: true,
  },
  COMPATIBLE,
];

/** A provider that is not listed, such as one in a run from a later version, is taken as compatible. */
export function presetOf(provider: string): Preset {
  return PRESETS.find(({ id }) => id === provider) ?? COMPATIBLE;
}

/** Requests a day on a free tier, where that is known. */
export function dailyQuota({ provider, id }: ModelInfo): number | null {
  const { freeTier } = presetOf(provider);
  return freeTier && id.endsWith(freeTier.suffix) ? freeTier.daily : null;
}

/**
 * Whose rules a model's cache follows, where we mark what to keep and a write is billed. From GPT-5.6, OpenAI
 * keeps a prefix only at a mark or at the end of the last message. Earlier models refuse a mark.
 */
export function cacheRules({ provider, id }: Pick<ModelInfo, 'provider' | 'id'>): 'claude' | 'gpt' | null {
  const { protocol } = presetOf(provider);
  if (protocol === 'anthropic' || (protocol === 'openrouter' && id.includes('anthropic/'))) return 'claude';
  const [, major = 0, minor = 0] =
    /\bgpt-(\d)(?!\d)(?:\.(\d+))?/.exec(id)?.map((digits) => Number(digits ?? 0)) ?? [];
  const isRecent = major > 5 || (major === 5 && minor >= 6);
  return isRecent && (protocol === 'responses' || protocol === 'openrouter') ? 'gpt' : null;
}
