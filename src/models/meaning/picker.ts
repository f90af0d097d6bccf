// Scores cards by the likeness of embeddings, mixed with keywords. docs/meaning.md says how the weights were set.
import type { Card } from '../keywords/bm25';
import { memo } from '../keywords/memo';
import { keywordPicker } from '../keywords/picker';
import type { Failure, Ranking, Score } from '../model';
import { passageOf, passagesOf, type Passages } from './passages';
import { Vectors, type Embed, type Likeness } from './vectors';

/** The rest of a card's likeness is that of its closest sentence. */
const WHOLE_SHARE = 0.5;
const KEYWORD_WEIGHT = 0.12;
/** For each step by which a prompt is closer to what a card is not for than to what it is for. */
const EXCLUSION_WEIGHT = 2;
const THRESHOLD = 0.45;
/** Scores are shown beside those of keywords, to one decimal. */
const SHOWN_SCALE = 10;

/** Models disagree on the cosine of unrelated texts, from about 0 to 0.8. These find it for the one in use. */
const UNRELATED = [
  'Water the tomatoes twice a week.',
  'Who won the cup final last night?',
  'Compile the kernel with debugging symbols.',
  'The tenant must give two months of notice.',
  'Tune the violin before the rehearsal.',
];

function floorOf(likeness: Likeness): number {
  const pairs = UNRELATED.flatMap((a, at) => UNRELATED.slice(at + 1).map((b) => likeness(a, b)));
  const mean = pairs.reduce((sum, cosine) => sum + cosine, 0) / pairs.length;
  // A model that cannot tell them apart gives no scale.
  return mean > 0.95 ? 0 : mean;
}

export interface MeaningPicker {
  /** Prompts that will be ranked soon, so that they are embedded in batches. */
  expect(prompts: readonly string[]): void;
  rank<Picked extends Card>(
    prompt: string,
    cards: readonly Picked[],
    signal: AbortSignal,
  ): Promise<Ranking<Picked> | Failure>;
}

const passagesFor = memo((card): Passages => passagesOf(JSON.parse(card)));

export function meaningPicker(embed: Embed): MeaningPicker {
  const vectors = new Vectors(embed);
  return {
    expect: (prompts) => vectors.expect(prompts.map(passageOf)),

    async rank(prompt, cards, signal) {
      const asked = passageOf(prompt);
      if (!asked || cards.length === 0) return { scores: [], picked: null };
      const passages = cards.map(({ name, description }) =>
        passagesFor(JSON.stringify({ name, description })),
      );
      const texts = passages.flatMap(({ whole, wanted, excluded }) => [whole, ...wanted, ...excluded]);
      const likeness = await vectors.fetch([...UNRELATED, ...texts, asked], signal);
      if ('kind' in likeness) return likeness;

      const floor = floorOf(likeness);
      const nearest = (texts: string[]): number =>
        Math.max(0, ...texts.map((text) => (likeness(asked, text) - floor) / (1 - floor)));
      const keywords = keywordPicker(cards);
      const totals = keywords.totals(prompt);
      const words = new Map(keywords.rank(prompt).scores.map((score) => [score.name, score]));

      const scored = cards.map((card, at) => {
        const { whole, wanted, excluded } = passages[at] as Passages;
        const [overall, closest] = [nearest([whole]), nearest(wanted)];
        const exclusion = Math.max(0, nearest(excluded) - Math.max(overall, closest));
        const meaning = WHOLE_SHARE * overall + (1 - WHOLE_SHARE) * closest - EXCLUSION_WEIGHT * exclusion;
        return { card, meaning, total: meaning + KEYWORD_WEIGHT * (totals[at] ?? 0) };
      });
      scored.sort((a, b) => b.total - a.total || (a.card.name < b.card.name ? -1 : 1));

      const shown = (value: number): number => Math.round(value * SHOWN_SCALE * 100) / 100;
      const scores = scored.map(({ card: { name }, meaning, total }): Score => ({
        matched: [],
        against: [],
        ...words.get(name),
        name,
        score: shown(total),
        meaning: shown(meaning),
      }));
      const [best] = scored;
      return { scores, picked: best && best.total >= THRESHOLD ? best.card : null };
    },
  };
}
