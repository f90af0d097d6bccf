import type { ModelInfo } from './model';

/** `chat` is OpenAI's Chat Completions. OpenRouter and DeepSeek speak dialects of it. */
export type Protocol = 'anthropic' | 'responses' | 'gemini' | 'openrouter' | 'deepseek' | 'chat';

export interface Preset {
  id: string;
  label: string;
  protocol: Protocol;
  address: string;
  /** Where to make a key. A preset without this is a server of the user's own, which may need none. */
  keyPage?: string;
  /** What it takes for a page to reach it. `{origin}` stands for the page's origin. */
  help?: string;
  /** Requests that it serves at once, where that is known to be few. */
  concurrency?: number;
  /** Requests a day for models whose id has this ending. */
  freeTier?: { suffix: string; daily: number };
  /** It refuses an earlier tool call that comes with no reasoning. */
  needsReasoning?: boolean;
  /** It may continue an answer and give log-probabilities. Only asking it settles that. */
  givesOdds?: boolean;
}

const UNTESTED = 'Untested from a web page. If it is blocked, OpenRouter has the same models.';

const COMPATIBLE: Preset = {
  id: 'compatible',
  label: 'OpenAI-compatible server',
  protocol: 'chat',
  address: '',
  help: 'The server must speak Chat Completions and allow requests from {origin} (CORS).',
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
  },
  {
    id: 'openai',
    label: 'OpenAI',
    protocol: 'responses',
    address: 'https://api.openai.com/v1',
    keyPage: 'https://platform.openai.com/api-keys',
  },
  {
    id: 'gemini',
    label: 'Gemini',
    protocol: 'gemini',
    address: 'https://generativelanguage.googleapis.com/v1beta',
    keyPage: 'https://aistudio.google.com/apikey',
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
    help: `${UNTESTED} Accounts outside China use dashscope-intl.aliyuncs.com.`,
  },
  {
    id: 'kimi',
    label: 'Kimi',
    protocol: 'chat',
    address: 'https://api.moonshot.cn/v1',
    keyPage: 'https://platform.moonshot.cn/console/api-keys',
    help: `${UNTESTED} Accounts outside China use api.moonshot.ai.`,
    needsReasoning: true,
  },
  {
    id: 'glm',
    label: 'GLM',
    protocol: 'chat',
    address: 'https://open.bigmodel.cn/api/paas/v4',
    keyPage: 'https://open.bigmodel.cn/usercenter/apikeys',
    help: `${UNTESTED} Accounts outside China use api.z.ai.`,
  },
  {
    id: 'ollama',
    label: 'Ollama',
    protocol: 'chat',
    address: 'http://localhost:11434/v1',
    help: 'Start Ollama with OLLAMA_ORIGINS={origin}. Its window can be as small as 4k tokens: OLLAMA_CONTEXT_LENGTH raises it.',
    concurrency: 1,
  },
  {
    id: 'lmstudio',
    label: 'LM Studio',
    protocol: 'chat',
    address: 'http://localhost:1234/v1',
    help: 'Start its server with CORS on: lms server start --cors',
  },
  {
    id: 'llamacpp',
    label: 'llama.cpp',
    protocol: 'chat',
    address: 'http://localhost:8080/v1',
    help: 'Start it with: llama-server --jinja -m MODEL.gguf',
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
