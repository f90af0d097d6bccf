import { badToolName, bearer, isSystem, systemOf, textOf, type Protocol, type Wire } from './protocol';

/** OpenAI's Chat Completions, as compatible servers, OpenRouter and DeepSeek speak it. */
export const chat: Protocol = {
  name: 'chat',
  path: /\/chat\/completions$/,
  key: bearer,

  read: (body) => ({
    model: body.model,
    system: systemOf(body.messages),
    messages: body.messages
      .filter((message: Wire) => !isSystem(message))
      .map((message: Wire) => ({
        role: message.role,
        text: textOf(message.content),
        calls: (message.tool_calls ?? []).map((call: Wire) => ({
          tool: call.function.name,
          input: JSON.parse(call.function.arguments),
        })),
      })),
    tools: (body.tools ?? []).map((tool: Wire) => tool.function),
  }),

  objection(body) {
    if (body.tools?.length === 0) return "Invalid 'tools': empty array.";
    if (body.tool_choice && !body.tools) return "'tool_choice' is only allowed when 'tools' are specified.";
    let open: string[] = [];
    for (const message of [...body.messages, { role: 'user' }]) {
      if (message.role === 'developer') return "Unknown role 'developer'.";
      if (message.role === 'tool') {
        if (!open.includes(message.tool_call_id))
          return "A 'tool' message must answer a preceding tool call.";
        open = open.filter((id) => id !== message.tool_call_id);
        continue;
      }
      if (open.length > 0) return `These tool calls have no response: ${open.join(', ')}`;
      open = (message.tool_calls ?? []).map((call: Wire) => call.id);
      if (message.role !== 'assistant') continue;
      if (!message.content && open.length === 0) return 'An assistant message needs content or tool_calls.';
      if (/^(deepseek-v4|kimi-)/.test(body.model) && open.length > 0 && !message.reasoning_content) {
        return 'The `reasoning_content` in the thinking mode must be passed back to the API.';
      }
    }
    return badToolName((body.tools ?? []).map((tool: Wire) => tool.function.name));
  },

  stream({ pieces, reasoning, calls, usage, finish, reason: own }, { model, body }) {
    const head = { id: 'chatcmpl-1', object: 'chat.completion.chunk', created: 1, model };
    const chunk = (delta: Wire, reason: string | null = null) => ({
      ...head,
      choices: [{ index: 0, delta, finish_reason: reason }],
    });
    const reason = own ?? (finish && { 'cut-off': 'length', refused: 'content_filter' }[finish]);
    const reported = {
      prompt_tokens: usage.input,
      completion_tokens: usage.output,
      total_tokens: usage.input + usage.output,
      prompt_tokens_details: { cached_tokens: usage.cachedInput },
      prompt_cache_hit_tokens: usage.cachedInput,
    };
    const wantsUsage = body.stream_options?.include_usage || body.usage?.include;
    return {
      content: [
        chunk({ role: 'assistant', content: '' }),
        ...(reasoning ? [chunk({ reasoning_content: reasoning, reasoning })] : []),
        ...pieces.map((content) => chunk({ content })),
        ...calls.flatMap(({ id, tool, json }, index) => [
          chunk({ tool_calls: [{ index, id, type: 'function', function: { name: tool, arguments: '' } }] }),
          chunk({ tool_calls: [{ index, function: { arguments: json } }] }),
        ]),
      ],
      finish: [
        chunk({}, reason ?? (calls.length > 0 ? 'tool_calls' : 'stop')),
        ...(wantsUsage ? [{ ...head, choices: [], usage: reported }] : []),
        '[DONE]',
      ],
    };
  },

  error: (_status, message, code) => ({ error: { message, type: code ?? 'error', code: code ?? null } }),
};
