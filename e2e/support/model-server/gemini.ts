import { signature, textOf, type Protocol, type SeenMessage, type Wire } from './protocol';

const PATH = /\/models\/([^:]+):streamGenerateContent/;

const parts = (content: Wire, field: string): Wire[] =>
  content?.parts.filter((part: Wire) => part[field]) ?? [];

function read(content: Wire): SeenMessage[] {
  const results = parts(content, 'functionResponse').map((part): SeenMessage => ({
    role: 'tool',
    text: part.functionResponse.response.content ?? part.functionResponse.response.output,
    calls: [],
  }));
  if (results.length > 0) return results;
  const calls = parts(content, 'functionCall').map(({ functionCall }) => ({
    tool: functionCall.name,
    input: functionCall.args,
  }));
  const text = textOf(content.parts.filter((part: Wire) => !part.thought));
  return [{ role: content.role === 'model' ? 'assistant' : 'user', text, calls }];
}

/** Gemini's native API, with Gemini 3's rules for signatures. */
export const gemini: Protocol = {
  name: 'gemini',
  path: PATH,
  key: (headers) => headers['x-goog-api-key'] as string | undefined,

  read: (body, path) => ({
    model: PATH.exec(path)![1]!,
    system: textOf(body.systemInstruction?.parts),
    messages: body.contents.flatMap(read),
    tools: body.tools?.[0].functionDeclarations ?? [],
  }),

  objection(body, _headers, path) {
    const valid = [signature(PATH.exec(path)![1]!), 'skip_thought_signature_validator'];
    for (const [at, content] of body.contents.entries()) {
      if (content.parts.length === 0) return 'contents.parts must not be empty.';
      const calls = parts(content, 'functionCall');
      if (calls[0] && !valid.includes(calls[0].thoughtSignature))
        return 'Function call lacks a valid thought_signature.';
      if (calls.length !== parts(body.contents[at + 1], 'functionResponse').length) {
        return 'The number of function responses must equal the number of function calls.';
      }
    }
    return undefined;
  },

  stream({ pieces, reasoning, calls, usage, finish }, { model }) {
    const chunk = (part: Wire, finishReason?: string) => ({
      candidates: [{ content: { role: 'model', parts: [part] }, finishReason }],
    });
    const usageMetadata = {
      promptTokenCount: usage.input,
      cachedContentTokenCount: usage.cachedInput,
      candidatesTokenCount: usage.output,
    };
    const reason = finish ? { 'cut-off': 'MAX_TOKENS', refused: 'SAFETY' }[finish] : 'STOP';
    return {
      content: [
        ...(reasoning ? [chunk({ text: reasoning, thought: true })] : []),
        ...pieces.map((text) => chunk({ text })),
        ...calls.map(({ tool, input }, at) =>
          chunk({
            functionCall: { name: tool, args: input },
            thoughtSignature: at ? undefined : signature(model),
          }),
        ),
      ],
      finish: [{ ...chunk({ text: '' }, reason), usageMetadata }],
    };
  },

  error: (status, message, code) => ({ error: { code: status, message, status: code ?? 'UNKNOWN' } }),
};
