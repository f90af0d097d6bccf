import type { ChatCompletionMessage, ChatCompletionParams, ChatCompletionTool } from '@wllama/wllama';
import type { Message } from '../../context/context';
import type { ModelInfo, ModelRequest } from '../model';
import { acceptableHistory } from '../remote/history';

/** A small model that has fallen into a loop would otherwise write until its window is full. */
const MOST_OUTPUT_TOKENS = 1024;

function chatMessages({ role, parts }: Message, index: number): ChatCompletionMessage[] {
  if (role === 'tool') return parts.map(({ id, text }) => ({ role, tool_call_id: id, content: text }));
  if (role !== 'assistant') {
    // Many templates refuse a system turn anywhere but first.
    return [
      {
        role: role !== 'user' && index === 0 ? 'system' : 'user',
        content: parts.map(({ text }) => text).join(''),
      },
    ];
  }
  const content = parts.map((part) => (part.type === 'answer' ? part.text : '')).join('');
  const calls = parts
    .filter((part) => part.type === 'call')
    .map(({ id, tool, input }) => ({
      id,
      type: 'function' as const,
      function: { name: tool, arguments: JSON.stringify(input) },
    }));
  return [{ role, content, ...(calls.length > 0 && { tool_calls: calls }) }];
}

/** The request in the Chat Completions form that wllama takes. */
export function chatRequest(
  { context, grammar, offers }: ModelRequest,
  info: ModelInfo,
): ChatCompletionParams {
  const tools = context.tools.map(({ name, description, parameters }) => ({
    type: 'function',
    function: { name, description, parameters },
  })) as unknown as ChatCompletionTool[];
  return {
    messages: acceptableHistory(context.messages, info).flatMap(chatMessages),
    ...(tools.length > 0 && { tools }),
    ...(grammar && { grammar }),
    temperature: grammar || offers.length > 0 ? 0 : 0.4,
    max_tokens: MOST_OUTPUT_TOKENS,
    // Thinking aloud takes minutes at the speed of a page.
    chat_template_kwargs: { enable_thinking: false },
    // Puts the token counts on every chunk, so that a stopped reply has them too.
    timings_per_token: true,
  };
}
