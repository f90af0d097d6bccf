// The figures in docs/meaning.md. SKILLPEEL_EMBEDDINGS is the address of a server with the model named there.
import { setImmediate } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import {
  among,
  chineseMarketing,
  collection,
  DATA,
  metatool,
  ownPrompts,
  trialsOf,
} from '../fixtures/public-sets';
import { rank } from '../keywords/rank';
import { serverEmbed } from './embeddings';
import { meaningPicker } from './picker';

const address = process.env.SKILLPEEL_EMBEDDINGS ?? '';
const picker = meaningPicker(serverEmbed({ provider: 'compatible', address, key: '' }, 'embedder'));

/** The weights were set on the prompts of the even cards. */
function oddMetatool() {
  const { offers, cases } = metatool();
  return {
    offers,
    cases: cases.filter(({ expected }) => offers.findIndex(({ name }) => name === expected) % 2),
  };
}

const ACROSS = 15;
const WITHIN = -3;

const SETS = [
  ['Chinese for marketing', ACROSS, () => trialsOf(chineseMarketing())],
  ['marketing', WITHIN, () => trialsOf(collection('skills/marketing'))],
  ['svelte', WITHIN, () => trialsOf(ownPrompts('svelte'))],
  ['MetaTool, 199 cards', WITHIN, () => trialsOf(oddMetatool())],
  ['MetaTool, 6 cards', WITHIN, () => among(oddMetatool(), 6)],
  ['MetaTool, 1 card', WITHIN, () => among(oddMetatool(), 1)],
  ['MetaTool, 198 other cards', WITHIN, () => among(oddMetatool(), 198, true)],
  ['MetaTool, 6 other cards', WITHIN, () => among(oddMetatool(), 6, true)],
  ['MetaTool, 1 other card', WITHIN, () => among(oddMetatool(), 1, true)],
  ['narraitor', WITHIN, () => trialsOf(ownPrompts('narraitor'))],
] as const;

describe.skipIf(!DATA || !address)('beside keywords', { timeout: 0 }, () => {
  test.each(SETS)('%s: at least %i points', async (name, gain, read) => {
    const trials = read();
    const right = { keywords: 0, meaning: 0 };
    for (const { prompt, offers, expected } of trials) {
      // Or a connection that the server has closed is never seen to close.
      await setImmediate();
      const ranking = await picker.rank(prompt, offers, new AbortController().signal);
      if ('kind' in ranking) throw new Error(JSON.stringify(ranking));
      if (ranking.picked?.name === expected) right.meaning++;
      if (rank(prompt, offers).picked?.name === expected) right.keywords++;
    }
    console.log(`${name}, of ${trials.length}: keywords ${right.keywords}, meaning ${right.meaning}`);
    expect((100 * (right.meaning - right.keywords)) / trials.length).toBeGreaterThanOrEqual(gain);
  });
});
