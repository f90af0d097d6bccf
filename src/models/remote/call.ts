import type { Context, Message, ReplyPart, TextPart } from '../../context/context';
import type { Failure, ModelInfo } from '../model';
import { cacheRules, presetOf, type Protocol } from '../presets';
import { acceptableHistory } from './history';
import type { SdkCall, SdkMessage } from './sdk';

type AssistantPart = Extract<SdkMessage, { role: 'assistant' }>['content'][number];

/** What a request asks of the provider, besides its context. */
export interface Terms {
  outputCap?: number;
  marksCache: boolean;
}

/** Anthropic demands a cap. It is generous, because a reply that is cut off looks like one that picked nothing. */
const ANTHROPIC_OUTPUT_CAP = 32_000;
/** With no cap, OpenRouter wants credit for the longest reply that the model could write. */
const OPENROUTER_OUTPUT_CAP = 16_000;
/** A balance that pays for less than this is as good as spent. */
const LEAST_OUTPUT_CAP = 1000;
/** Everything up to a block that carries this is cached. Each adapter reads its own entry. */
const BREAKPOINT = {
  providerOptions: {
    anthropic: { cacheControl: { type: 'ephemeral' } },
    openai: { promptCacheBreakpoint: { mode: 'explicit' } },
  },
};

export function termsFor(info: ModelInfo): Terms {
  const { protocol } = presetOf(info.provider);
  const rules = cacheRules(info);
  const marksCache = rules === 'claude' || (rules === 'gpt' && protocol === 'responses');
  if (protocol === 'anthropic') return { marksCache, outputCap: ANTHROPIC_OUTPUT_CAP };
  if (protocol !== 'openrouter') return { marksCache };
  // OpenRouter counts the cap against the window.
  return { marksCache, outputCap: Math.min(OPENROUTER_OUTPUT_CAP, Math.ceil((info.window ?? Infinity) / 2)) };
}

/** Terms that answer a refusal, if it was of the terms alone. */
export function amend(terms: Terms, { kind, said = '' }: Failure): Terms | null {
  if (terms.marksCache && said.includes('prompt_cache_breakpoint')) return { ...terms, marksCache: false };
  if (kind === 'overflow' && terms.outputCap && said.includes('in the output')) {
    return { marksCache: terms.marksCache };
  }
  // Other requests may be drawing on the same balance.
  const outputCap = Math.floor(0.9 * Number(/can only afford (\d+)/.exec(said)?.[1]));
  return kind === 'credit' && outputCap >= LEAST_OUTPUT_CAP ? { ...terms, outputCap } : null;
}

const joined = (parts: readonly TextPart[]): string => parts.map(({ text }) => text).join('');
/** A model may invent a tool name, or give a call an id, that another provider's pattern refuses. */
const plain = (name: string): string => name.replace(/[^\w-]/g, '_').slice(0, 64) || '_';
const callId = (id: string, protocol: Protocol): string => (protocol === 'chat' ? id : plain(id));

function assistantPart(part: ReplyPart, protocol: Protocol): AssistantPart {
  const { skillpeel: _maker, ...providerOptions } = part.providerData ?? {};
  if (part.type !== 'call') {
    return { type: part.type === 'answer' ? 'text' : 'reasoning', text: part.text, providerOptions };
  }
  const toolCallId = callId(part.id, protocol);
  return { type: 'tool-call', toolCallId, toolName: plain(part.tool), input: part.input, providerOptions };
}

/** A catalog that opens a user's message gets a block of its own, so that every prompt shares its cache entry. */
function userMessage(parts: TextPart[], holdsBreakpoint: boolean): SdkMessage {
  const cut = holdsBreakpoint ? parts.findLastIndex(({ layer }) => layer === 'catalog') + 1 : 0;
  const [catalog, rest] = [joined(parts.slice(0, cut)), joined(parts.slice(cut))];
  if (!catalog.trim()) return { role: 'user', content: [{ type: 'text', text: catalog + rest }] };
  if (!rest.trim()) return { role: 'user', content: [{ type: 'text', text: catalog + rest, ...BREAKPOINT }] };
  return {
    role: 'user',
    content: [
      { type: 'text', text: catalog, ...BREAKPOINT },
      { type: 'text', text: rest },
    ],
  };
}

function turn(message: Message, protocol: Protocol, holdsBreakpoint: boolean): SdkMessage {
  if (message.role === 'assistant') {
    return { role: 'assistant', content: message.parts.map((part) => assistantPart(part, protocol)) };
  }
  if (message.role === 'tool') {
    const content = message.parts.map(({ id, tool, text, failed }) => ({
      type: 'tool-result' as const,
      toolCallId: callId(id, protocol),
      toolName: plain(tool),
      output: { type: failed ? ('error-text' as const) : ('text' as const), value: text },
    }));
    return { role: 'tool', content };
  }
  // Only Responses takes instructions in the middle of a conversation.
  if (message.role !== 'user' && protocol === 'responses')
    return { role: 'system', content: joined(message.parts) };
  return userMessage(message.parts, holdsBreakpoint);
}

function promptOf(messages: Message[], protocol: Protocol, cached: boolean): SdkMessage[] {
  const opening: string[] = [];
  for (const message of messages) {
    if (protocol === 'responses' || (message.role !== 'system' && message.role !== 'developer')) break;
    opening.push(joined(message.parts));
  }
  const turns = messages.slice(opening.length);
  const catalogAt = turns.findIndex(({ parts }) =>
    parts.some((part) => 'layer' in part && part.layer === 'catalog'),
  );
  // Many chat templates allow a single system message.
  const system: SdkMessage[] = opening.length > 0 ? [{ role: 'system', content: opening.join('\n\n') }] : [];
  const prompt = [
    ...system,
    ...turns.map((message, at) => turn(message, protocol, cached && at === catalogAt)),
  ];
  // OpenAI marks the last message by itself. Both allow four marks.
  const openingEnd = prompt.findIndex(({ role }) => role !== 'system') - 1;
  const marked = protocol === 'responses' ? [openingEnd] : [openingEnd, prompt.length - 1];
  return prompt.map((message, at) =>
    cached && marked.includes(at) ? { ...message, ...BREAKPOINT } : message,
  );
}

/** A context in the SDK's terms. It sets no temperature and forces no tool: current models refuse both. */
export function callOf(info: ModelInfo, context: Context, grammar?: string, terms = termsFor(info)): SdkCall {
  const { protocol } = presetOf(info.provider);
  const tools = context.tools.map(({ name, description, parameters }) => ({
    type: 'function' as const,
    name,
    description,
    inputSchema: parameters,
    // Responses would otherwise make every optional argument a required one.
    ...(protocol === 'responses' && { strict: false }),
  }));
  const hasDeveloper = context.messages.some(({ role }) => role === 'developer');
  return {
    prompt: promptOf(acceptableHistory(context.messages, info), protocol, terms.marksCache),
    tools: tools.length > 0 ? tools : undefined,
    maxOutputTokens: terms.outputCap,
    providerOptions: {
      anthropic: { toolStreaming: false },
      compatible: { grammar },
      openai: { store: false, systemMessageMode: hasDeveloper ? 'developer' : undefined },
    },
  };
}
