import type { Chance, Failure, Peek, Usage } from '../model';
import { bytesOf, startsWith, textOf } from './next-tokens';

/** A branch that is less likely than this is not worth a request. */
const FAINT = 0.01;

interface Branch {
  /** What the model has written past the lead, and the odds of that. */
  start: string;
  within: number[];
  bytes: number[];
  odds: number;
  /** The indexes of the replies that begin so. */
  replies: number[];
}

export interface ReplyOdds {
  chances: Chance[];
  /** Of the first request. Later ones add a token each to what the server has cached. */
  usage: Usage | null;
}

/**
 * The odds of each of some replies that may follow `lead`. Each is read only as far as the token that sets it apart
 * from the others, so that one request is often enough. None may be the start of another.
 */
export async function replyOdds(
  peek: Peek,
  lead: string,
  texts: readonly string[],
): Promise<ReplyOdds | Failure> {
  const wanted = texts.map(bytesOf);
  const sums = texts.map(() => ({ found: 0, unsure: 0 }));
  const add = (replies: number[], part: 'found' | 'unsure', odds: number): void => {
    for (const sum of replies.flatMap((reply) => sums[reply] ?? [])) sum[part] += odds;
  };
  const open: Branch[] = [{ start: '', within: [], bytes: [], odds: 1, replies: [...texts.keys()] }];
  let usage: Usage | null = null;

  for (let branch = open.pop(); branch; branch = open.pop()) {
    const next = await peek(lead + branch.start, branch.within);
    if ('kind' in next) return next;
    usage ??= next.usage;
    add(branch.replies, 'unsure', branch.odds * (next.tokens.at(-1)?.odds ?? 1));

    for (const token of next.tokens.filter(({ bytes }) => bytes.length > 0)) {
      const bytes = [...branch.bytes, ...token.bytes];
      const odds = branch.odds * token.odds;
      const replies = branch.replies.filter((reply) => {
        const own = wanted[reply] ?? [];
        return startsWith(own, bytes.slice(0, own.length));
      });
      const text = textOf(bytes);
      if (replies.length === 0) continue;
      if (replies.length === 1) add(replies, 'found', odds);
      else if (odds < FAINT) add(replies, 'unsure', odds);
      else if (text !== null) open.push({ start: text, within: [], bytes, odds, replies });
      else if (token.id === undefined) add(replies, 'unsure', odds);
      else open.push({ start: branch.start, within: [...branch.within, token.id], bytes, odds, replies });
    }
  }
  const chances = sums.map(({ found, unsure }): Chance =>
    found > unsure ? { odds: found } : { odds: Math.min(1, found + unsure), atMost: true },
  );
  return { chances, usage };
}
