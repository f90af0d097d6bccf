// A reply in one piece, for a request that asks for no stream.
import { signature, type FullAnswer, type SeenRequest, type Wire } from './protocol';
import { responses } from './responses';

export const WHOLE: Record<string, (answer: FullAnswer, request: SeenRequest) => Wire> = {
  chat: ({ text = null, reasoning, calls, usage, finish }, { model }) => ({
    ...{ id: 'chatcmpl-1', object: 'chat.completion', created: 1, model },
    choices: [
      {
        index: 0,
        message: {
          role: 'assistant',
          content: text,
          reasoning_content: reasoning,
          tool_calls: calls.map(({ id, tool, json }) => ({
            id,
            type: 'function',
            function: { name: tool, arguments: json },
          })),
        },
        finish_reason: finish === 'cut-off' ? 'length' : calls.length > 0 ? 'tool_calls' : 'stop',
      },
    ],
    usage: { prompt_tokens: usage.input, completion_tokens: usage.output },
  }),

  responses(answer, request) {
    const { content, finish } = responses.stream(answer, request);
    const output = content
      .filter(({ type }) => type === 'response.output_item.done')
      .map(({ item }) => ({
        ...item,
        summary: [],
        content: item.content?.map((part: Wire) => ({ ...part, annotations: [] })),
      }));
    return { ...finish[0].response, object: 'response', created_at: 1, model: request.model, output };
  },

  anthropic: ({ text, reasoning, calls, usage, finish }, { model }) => ({
    ...{ id: 'msg_1', type: 'message', role: 'assistant', model, stop_sequence: null },
    content: [
      ...(reasoning ? [{ type: 'thinking', thinking: reasoning, signature: signature(model) }] : []),
      ...(text ? [{ type: 'text', text }] : []),
      ...calls.map(({ id, tool, input }) => ({ type: 'tool_use', id, name: tool, input })),
    ],
    stop_reason: finish === 'cut-off' ? 'max_tokens' : calls.length > 0 ? 'tool_use' : 'end_turn',
    usage: { input_tokens: usage.input, output_tokens: usage.output },
  }),
};
