import { RECEIPT, type Source } from '../context/context';
import type { Detail, ResultEvent } from './events';

/** Its layer is the conversation, unless `source` gives another. */
export const result = (
  id: string,
  source: Partial<Source> & Pick<Source, 'kind'>,
  text: string,
  detail: Detail,
): ResultEvent => ({
  type: 'result',
  id,
  source: { layer: 'conversation', ...source },
  text,
  detail,
});

export const receipt = (id: string, text: string): ResultEvent =>
  result(id, RECEIPT, text, { kind: 'receipt' });

/** A mistake that goes back to the model, which can then try again. */
export const toolError = ({ id, tool }: { id: string; tool: string }, text: string): ResultEvent => ({
  ...result(id, { kind: 'error' }, text, { kind: 'error', tool }),
  failed: true,
});

/** Some of the valid choices, for an error message that must stay short in a large workspace. */
export function choices(names: readonly string[]): string {
  const most = 30;
  if (names.length === 0) return 'none';
  return names.slice(0, most).join(', ') + (names.length > most ? `, and ${names.length - most} more` : '');
}
