import { expect, test, vi } from 'vitest';
import { toyVector } from './fixtures';
import { meaningModel } from './model';
import type { Embed } from './vectors';

test('Stop does not wait for the embedder to load, and the next pick does not load it again', async () => {
  let arrive = (_: Embed): void => {};
  const start = vi.fn(() => new Promise<Embed>((resolve) => (arrive = resolve)));
  const { route } = meaningModel('in-page', 'toy', start);
  const stop = new AbortController();
  const picking = route?.('Hello', [], stop.signal);
  stop.abort();
  expect(await picking).toEqual({ kind: 'stopped' });

  arrive(async (texts) => texts.map(toyVector));
  expect(await route?.('Hello', [], new AbortController().signal)).toEqual({ scores: [], picked: null });
  expect(start).toHaveBeenCalledOnce();
});
