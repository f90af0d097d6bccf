import type { Answer, SeenRequest } from './protocol';

/** Does what "Check this model" asks, knowing only what the request holds. */
export function followsTheCheck({ tools, last, text }: SeenRequest): Answer {
  const code = /The code is (\d+)/.exec(text)?.[1];
  if (tools.length === 0 || code) return { text: code ?? '42' };
  return last.role === 'tool'
    ? { calls: [{ tool: 'read_file', input: { skill: 'parcel-locker', path: 'references/code.md' } }] }
    : { calls: [{ tool: 'load_skill', input: { name: 'parcel-locker' } }] };
}
