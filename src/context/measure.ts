import { fileText } from '../skills/file-text';
import { bundledFiles, type Skill, type SkillFile } from '../skills/skill';
import type { Count, Counter, Tally } from '../tokens/counter';
import { catalogBudget, type Catalog } from './catalog';
import type { Source } from './context';
import { PROFILES } from './profiles';
import type { CatalogLimit, Profile } from './profiles/profile';
import type { Segment } from './segments';
import type { Agent } from './settings';

/** A segment's size, without its text. */
export interface Measured extends Source {
  text: Tally;
  tools: Tally;
}

const sumTallies = (tallies: readonly Tally[]): Tally =>
  tallies.reduce((sum, { tokens, cjk }) => ({ tokens: sum.tokens + tokens, cjk: sum.cjk + cjk }), {
    tokens: 0,
    cjk: 0,
  });

export function measureSegments(segments: readonly Segment[], { tally }: Counter): Measured[] {
  return segments.map(({ texts, toolTexts, ...source }) => ({
    ...source,
    text: sumTallies(texts.map((text) => tally(text))),
    tools: sumTallies(toolTexts.map((text) => tally(text))),
  }));
}

/** Null for a binary, or a file too big to count. */
function fileTokens(file: SkillFile, count: Count): number | null {
  const text = fileText(file);
  return text === null ? null : count(text);
}

export const filesTokens = (skill: Skill, count: Count): { path: string; tokens: number | null }[] =>
  bundledFiles(skill).map((file) => ({ path: file.path, tokens: fileTokens(file, count) }));

/** The catalog against its budget. `unit` is the agent's own, and is model tokens only where it has no budget. */
export interface CatalogMeter {
  unit: CatalogLimit['unit'] | 'tokens';
  budget: number;
  /** With every description whole, and as sent. */
  asked: number;
  sent: number;
  /** Of `sent`, what the agent's built-in skills take. They are not sent here. */
  builtIn: number;
  /** Whether the agent cuts the catalog to fit. */
  enforced: boolean;
}

export function catalogMeter(agent: Agent, { cards, text, own }: Catalog, count: Count): CatalogMeter {
  const { limit }: Profile = PROFILES[agent.settings.profile];
  const budget = catalogBudget(agent);
  if (!limit) {
    const tokens = count(text);
    return { unit: 'tokens', budget, asked: tokens, sent: tokens, builtIn: 0, enforced: false };
  }
  const total = (key: 'text' | 'askedText'): number =>
    cards.reduce((sum, card) => sum + limit.size(card[key], card), 0);
  const builtIn = own?.sent ?? 0;
  return {
    unit: limit.unit,
    budget,
    asked: total('askedText') + (own?.asked ?? 0),
    sent: total('text') + builtIn,
    builtIn,
    enforced: true,
  };
}
