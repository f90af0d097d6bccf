import { PROMPT, type Context, type Message, type Source, type TextPart } from '../../context/context';

const plain = (text: string): TextPart => ({ type: 'text', text, ...PROMPT });

/** With its call left out, a result needs a word to the model on what it is. */
const heading = ({ kind, name, file }: Source): string =>
  kind === 'error' ? 'Tool error' : kind === 'fork' ? `Result of ${name}` : (file ?? 'Tool result');

const turn = (role: 'system' | 'user', texts: string[]): Message[] =>
  texts.length > 0 ? [{ role, parts: [plain(texts.map((text) => text.trim()).join('\n\n'))] }] : [];

/**
 * Goes between a body and its prompt: given both in one turn, a small model copies the body out.
 * It is a question, because such a model may repeat a statement of its own as the answer.
 */
const INVITATION: Message = {
  role: 'assistant',
  parts: [{ type: 'answer', text: 'What is your request?' }],
};

const userTurns = (material: string[], prompts: string[]): Message[] => [
  ...turn('user', material),
  ...(material.length > 0 && prompts.length > 0 ? [INVITATION] : []),
  ...turn('user', prompts),
];

/**
 * The same texts for a chat template that knows no tools: one system turn, then user and assistant in turn.
 * Calls are left out, so that the model does not imitate them. A small model answers whatever it read last,
 * so a body or a file goes in a user's turn ahead of the prompt, and a result, such as a fork's, follows it.
 */
export function plainTurns({ tools, messages }: Context): Context {
  // Some agents keep their catalog in a tool's description.
  const system = tools
    .filter(({ layer }) => layer === 'catalog')
    .map(({ name, description }) => `${name}: ${description}`);
  const opening: string[] = [];
  const turns: Message[] = [];
  let material: string[] = [];
  let prompts: string[] = [];

  for (const { role, parts } of messages) {
    if (role === 'assistant') {
      const answers = parts.filter((part) => part.type === 'answer' && part.text.trim());
      if (answers.length === 0) continue;
      turns.push(...userTurns(material, prompts), { role, parts: answers });
      [material, prompts] = [[], []];
    } else if (role === 'tool') {
      for (const part of parts) {
        if (part.layer === 'conversation') prompts.push(`${heading(part)}:\n${part.text}`);
        else material.push(part.text);
      }
    } else if (role === 'user') {
      // Filler stays among the material, so that a body in the middle of it keeps its place.
      for (const { layer, kind, text } of parts)
        (layer === 'conversation' && kind !== 'filler' ? prompts : material).push(text);
    } else {
      (turns.length === 0 ? opening : material).push(parts.map(({ text }) => text).join(''));
    }
  }
  return {
    tools: [],
    messages: [...turn('system', [...opening, ...system]), ...turns, ...userTurns(material, prompts)],
  };
}
