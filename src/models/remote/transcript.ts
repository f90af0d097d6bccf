import type { CallPart, ProviderData, ReplyPart } from '../../context/context';
import { callInput } from '../call-input';
import { LONGEST_ANSWER, LONGEST_ARGUMENT, LONGEST_REPLY } from '../limits';
import type { Failure, Usage } from '../model';
import type { SdkEvent, SdkResult } from './sdk';

type Passage = Exclude<ReplyPart, { type: 'call' }>;

function usageOf({ inputTokens, outputTokens }: SdkResult['usage']): Usage | null {
  // No request is empty, so zero means that the server does not count.
  if (!inputTokens.total) return null;
  return {
    input: inputTokens.total,
    cachedInput: inputTokens.cacheRead ?? 0,
    cacheWrite: inputTokens.cacheWrite ?? 0,
    output: outputTokens.total ?? 0,
  };
}

/** Gathers a stream's events into a reply's parts. It is readable at any moment, since a stream may break. */
export class Transcript {
  usage: Usage | null = null;
  finish: Extract<SdkEvent, { type: 'finish' }> | null = null;
  /** The size that the reply has passed. Nothing beyond it is kept. */
  excess: Failure | null = null;
  answer = '';
  #length = 0;
  readonly errors: unknown[] = [];
  readonly #parts: ReplyPart[] = [];
  readonly #open = new Map<string, Passage>();
  readonly #arguments = new Map<string, string>();
  readonly #callIds: Set<string>;
  readonly #signature: ProviderData;

  constructor(usedCallIds: Iterable<string>, signature: ProviderData) {
    this.#callIds = new Set(usedCallIds);
    this.#signature = signature;
  }

  /** Reasoning with no text may still carry a signature. */
  get parts(): ReplyPart[] {
    return this.#parts.filter((part) => part.type !== 'answer' || part.text);
  }

  add(event: SdkEvent): void {
    switch (event.type) {
      case 'text-start':
      case 'text-delta':
      case 'text-end':
        return this.#write('answer', event);
      case 'reasoning-start':
      case 'reasoning-delta':
      case 'reasoning-end':
        return this.#write('reasoning', event);
      case 'tool-input-delta': {
        const written = this.#arguments.get(event.id) ?? '';
        this.#arguments.set(
          event.id,
          written + this.#admit(event.delta, written, 'argument', LONGEST_ARGUMENT),
        );
        return;
      }
      case 'tool-call':
        if (!this.#arguments.has(event.toolCallId))
          this.#admit(event.input, '', 'argument', LONGEST_ARGUMENT);
        if (!event.providerExecuted && !this.excess) this.#call(event);
        return;
      case 'error':
        this.errors.push(event.error);
        return;
      case 'finish':
        this.finish = event;
        this.usage = usageOf(event.usage);
    }
  }

  /** As much of a new piece as the limits leave room for. */
  #admit(piece: string, soFar: string, part: 'reply' | 'argument', limit: number): string {
    const [ownRoom, room] = [limit - soFar.length, LONGEST_REPLY - this.#length];
    if (piece.length > ownRoom) this.excess = { kind: 'too-long', part, limit };
    else if (piece.length > room) this.excess = { kind: 'too-long', part: 'reply', limit: LONGEST_REPLY };
    this.#length += piece.length;
    return this.excess ? piece.slice(0, Math.min(ownRoom, room)).replace(/[\ud800-\udbff]$/, '') : piece;
  }

  #write(
    type: Passage['type'],
    event: Extract<SdkEvent, { type: `${'text' | 'reasoning'}-${string}` }>,
  ): void {
    const key = `${type} ${event.id}`;
    const open = event.type.endsWith('-start') ? undefined : this.#open.get(key);
    const passage: Passage = open ?? { type, text: '' };
    if (!open) {
      this.#open.set(key, passage);
      this.#parts.push(passage);
    }
    if ('delta' in event && type === 'answer') {
      const piece = this.#admit(event.delta, this.answer, 'reply', LONGEST_ANSWER);
      passage.text += piece;
      this.answer += piece;
    } else if ('delta' in event) passage.text += this.#admit(event.delta, '', 'reply', LONGEST_REPLY);
    this.#sign(passage, event.providerMetadata);
  }

  #call({ toolCallId, toolName, input, providerMetadata }: Extract<SdkEvent, { type: 'tool-call' }>): void {
    // Some local servers number their calls from zero in every reply.
    let id = toolCallId || 'call';
    for (let n = 2; this.#callIds.has(id); n++) id = `${toolCallId}_${n}`;
    this.#callIds.add(id);
    // OpenRouter's adapter puts {} in place of arguments that it cannot parse.
    const written = input === '{}' ? (this.#arguments.get(toolCallId) ?? input) : input;
    const call: CallPart = { type: 'call', id, tool: toolName, ...callInput(written) };
    this.#sign(call, providerMetadata);
    this.#parts.push(call);
  }

  #sign(part: ReplyPart, metadata: SdkResult['providerMetadata']): void {
    if (!metadata || Object.keys(metadata).length === 0) return;
    // The round trip drops `undefined`, which a run cannot store.
    part.providerData = { ...part.providerData, ...JSON.parse(JSON.stringify(metadata)), ...this.#signature };
  }
}

/** The events that a reply which came in one piece would have streamed. */
export function eventsOf({ content, finishReason, usage, providerMetadata }: SdkResult): SdkEvent[] {
  const events = content.flatMap((part, at): SdkEvent[] => {
    if (part.type === 'tool-call') return [part];
    if (part.type !== 'text' && part.type !== 'reasoning') return [];
    return [
      { type: `${part.type}-delta`, id: `${at}`, delta: part.text, providerMetadata: part.providerMetadata },
    ];
  });
  // A whole JSON document cannot have been cut short, so it needs no reason to count as finished.
  const reason = { ...finishReason, raw: finishReason.raw ?? 'stop' };
  return [...events, { type: 'finish', finishReason: reason, usage, providerMetadata }];
}
