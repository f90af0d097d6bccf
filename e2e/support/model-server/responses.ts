import {
  badToolName,
  bearer,
  signature,
  isSystem,
  systemOf,
  textOf,
  type Protocol,
  type SeenMessage,
  type Wire,
} from './protocol';

function read(item: Wire): SeenMessage[] {
  if (item.type === 'function_call') {
    return [{ role: 'assistant', text: '', calls: [{ tool: item.name, input: JSON.parse(item.arguments) }] }];
  }
  if (item.type === 'function_call_output') return [{ role: 'tool', text: textOf(item.output), calls: [] }];
  return item.role && !isSystem(item) ? [{ role: item.role, text: textOf(item.content), calls: [] }] : [];
}

/** OpenAI's Responses, for an account that stores nothing. */
export const responses: Protocol = {
  name: 'responses',
  path: /\/responses$/,
  key: bearer,

  read: (body) => ({
    model: body.model,
    system: systemOf(body.input),
    messages: body.input.flatMap(read),
    tools: body.tools ?? [],
  }),

  objection(body) {
    if (body.temperature !== undefined) return "Unsupported parameter: 'temperature'.";
    const ids = (type: string) =>
      body.input.filter((item: Wire) => item.type === type).map((item: Wire) => item.call_id);
    if (ids('function_call').join() !== ids('function_call_output').join())
      return 'No tool output found for a call.';
    for (const [at, item] of body.input.entries()) {
      if (item.type === 'item_reference') return 'Items are not persisted when `store` is set to false.';
      if (item.type === 'reasoning' && item.encrypted_content !== signature(body.model)) {
        return 'The encrypted content could not be verified.';
      }
      if (item.type !== 'function_call') continue;
      if (
        item.id?.startsWith('fc_reasoned') &&
        !body.input.slice(0, at).some((i: Wire) => i.type === 'reasoning')
      ) {
        return `Item '${item.id}' was provided without its required 'reasoning' item.`;
      }
      if (badToolName([item.name])) return badToolName([item.name]);
    }
    return badToolName((body.tools ?? []).map((tool: Wire) => tool.name));
  },

  stream({ pieces, reasoning, calls, usage, finish }, { model, body }) {
    const encrypted = body.include?.includes('reasoning.encrypted_content') ? signature(model) : null;
    const items: [item: Wire, deltas: Wire[]][] = [];
    if (reasoning)
      items.push([{ type: 'reasoning', id: `rs_${body.input.length}`, encrypted_content: encrypted }, []]);
    if (pieces.length > 0) {
      const deltas = pieces.map((delta) => ({ type: 'response.output_text.delta', delta }));
      const content = [{ type: 'output_text', text: pieces.join('') }];
      items.push([{ type: 'message', id: `msg_${body.input.length}`, role: 'assistant', content }, deltas]);
    }
    for (const { id, tool, json } of calls) {
      const item = { type: 'function_call', call_id: id, name: tool, arguments: json, status: 'completed' };
      const delta = { type: 'response.function_call_arguments.delta', delta: json };
      items.push([{ ...item, id: `fc_${reasoning ? 'reasoned_' : ''}${id}` }, [delta]]);
    }
    const response = {
      id: 'resp_1',
      incomplete_details: finish && {
        reason: { 'cut-off': 'max_output_tokens', refused: 'content_filter' }[finish],
      },
      usage: {
        input_tokens: usage.input,
        input_tokens_details: { cached_tokens: usage.cachedInput },
        output_tokens: usage.output,
        total_tokens: usage.input + usage.output,
      },
    };
    return {
      content: [
        { type: 'response.created', response: { id: 'resp_1', created_at: 1, model } },
        ...items.flatMap(([item, deltas], output_index) => [
          { type: 'response.output_item.added', output_index, item },
          ...deltas.map((delta) => ({ ...delta, output_index, item_id: item.id })),
          { type: 'response.output_item.done', output_index, item },
        ]),
      ],
      finish: [{ type: finish ? 'response.incomplete' : 'response.completed', response }],
    };
  },

  error: (_status, message, code) => ({ error: { message, type: 'error', code: code ?? null } }),
};
