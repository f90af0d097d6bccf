import m from '#messages/tokenizer';
import type { Counter } from './counter';
import { incremental } from './incremental';
import { Tokenizer } from './tokenizer';

let loading: Promise<Counter> | undefined;

/** The one counter of this thread. The first call fetches the ranks (1 MB gzip); a failure is not remembered. */
export function loadCounter(): Promise<Counter> {
  return (loading ??= import('js-tiktoken/ranks/o200k_base').then(
    (ranks) => createCounter(ranks.default.bpe_ranks),
    (cause: unknown) => {
      loading = undefined;
      throw new Error(m.missing(), { cause });
    },
  ));
}

function createCounter(ranks: string): Counter {
  const tokenizer = new Tokenizer(ranks);
  const tally = incremental((block) => tokenizer.tally(block));
  return { tally, count: (text) => tally(text).tokens, split: (text) => tokenizer.split(text) };
}
