import { ALPHA, signTest } from './sign-test';

export interface Attempt {
  right: boolean;
  /** The skills that were loaded by mistake. */
  takers: readonly string[];
}

/** One prompt, asked of the catalog before and after a change. Only repeats that both answered are here. */
export interface PairedPrompt {
  /** The skill that should take it, if any should. */
  owner: string | null;
  pairs: readonly { before: Attempt; after: Attempt }[];
}

export interface GateRules {
  /** Whether running again gives the same picks. */
  repeatable: boolean;
  /** Prompts that may be lost, net, overall and by each skill. It replaces `ALLOWANCE`. */
  allowance?: number;
}

/** What a picker without noise may lose, net: one prompt, or this share of them if that is more, but never all it had. */
const ALLOWANCE = { overall: 0.02, skill: 0.1 };

export interface Alarm {
  /** Null for the whole catalog. */
  skill: string | null;
  /** Whether the skill's own prompts got worse, or it takes more of the others' than it gained. */
  kind: 'loses' | 'takes';
  /** Prompts lost less prompts gained. A prompt counts by the change in its success rate. */
  net: number;
  allowed: number;
}

export interface Gate {
  /** The gate fails if there is any. Worst first. */
  alarms: Alarm[];
  /** Skills with too few answers for an alarm to sound, even if they lost every prompt. */
  unguarded: string[];
}

interface Tally extends Omit<Alarm, 'allowed'> {
  prompts: number;
  pairs: number;
  /** The prompts that were right before. */
  had: number;
  /** Pairs that went from right to wrong, and back. */
  worse: number;
  better: number;
}

function tallies(prompts: readonly PairedPrompt[]): Tally[] {
  const empty = { net: 0, prompts: 0, pairs: 0, had: 0, worse: 0, better: 0 };
  const overall: Tally = { skill: null, kind: 'loses', ...empty };
  const skills = new Map<string, { loses: Tally; takes: Tally }>();
  function of(skill: string): { loses: Tally; takes: Tally } {
    const both = skills.get(skill) ?? {
      loses: { skill, kind: 'loses', ...empty },
      takes: { skill, kind: 'takes', ...empty },
    };
    skills.set(skill, both);
    return both;
  }

  for (const { owner, pairs } of prompts.filter(({ pairs }) => pairs.length > 0)) {
    const own = [overall, ...(owner === null ? [] : Object.values(of(owner)))];
    for (const tally of own) {
      tally.prompts++;
      tally.pairs += pairs.length;
      tally.had += Number(pairs.some(({ before }) => before.right));
    }
    for (const { before, after } of pairs.filter(({ before, after }) => before.right !== after.right)) {
      const takers = (after.right ? before : after).takers.map((taker) => of(taker).takes);
      for (const tally of [...own, ...takers]) {
        tally[after.right ? 'better' : 'worse']++;
        tally.net += (after.right ? -1 : 1) / pairs.length;
      }
    }
  }
  // A skill that took nothing and gave nothing back would be tested twice on the same pairs.
  const differ = ({ loses, takes }: { loses: Tally; takes: Tally }): boolean =>
    takes.worse + takes.better > loses.worse + loses.better;
  return [
    overall,
    ...[...skills.values()].flatMap((both) => [both.loses, ...(differ(both) ? [both.takes] : [])]),
  ];
}

/** How often running again would lose at least this many of the pairs that differ. */
const chanceOf = (worse: number, better: number): number =>
  worse > better ? signTest(worse, better) / 2 : 1;

/**
 * The bar for each test, so that all of them together sound a false alarm at most `ALPHA` of the time. This is Tarone's
 * form of Bonferroni's correction: a test with too few differing pairs to clear the bar takes no share of it.
 */
function barFor(all: readonly Tally[]): number {
  const least = all.map(({ worse, better }) => chanceOf(worse + better, 0)).sort((a, b) => a - b);
  let shares = 1;
  while ((least[shares] ?? 1) <= ALPHA / shares) shares++;
  return ALPHA / shares;
}

function allowanceFor({ skill, kind, prompts, had }: Tally): number {
  const allowed = Math.max(1, Math.floor(prompts * ALLOWANCE[skill === null ? 'overall' : 'skill']));
  return kind === 'takes' ? allowed : Math.min(allowed, Math.max(0, had - 1));
}

/**
 * Did picks get worse, overall or for any one skill, by more than running again would explain? The question is about
 * these very prompts, so unlike a verdict it counts every repeat.
 */
export function gate(prompts: readonly PairedPrompt[], { repeatable, allowance }: GateRules): Gate {
  const all = tallies(prompts);
  const bar = barFor(all);
  const allowedFor = (tally: Tally): number => allowance ?? (repeatable ? allowanceFor(tally) : 0);
  const isBeyondNoise = (worse: number, better: number): boolean =>
    repeatable || chanceOf(worse, better) <= bar;

  const sounding = all
    .map((tally) => ({ ...tally, net: Number(tally.net.toFixed(6)), allowed: allowedFor(tally) }))
    .filter(({ net, allowed, worse, better }) => net > allowed && isBeyondNoise(worse, better));
  const lossOf = new Map(
    sounding.filter(({ kind }) => kind === 'loses').map(({ skill, net }) => [skill, net]),
  );
  const pairsOf = new Map(
    all.filter(({ kind }) => kind === 'loses').map(({ skill, pairs }) => [skill, pairs]),
  );
  const owners = new Set(prompts.flatMap(({ owner }) => owner ?? []));
  return {
    alarms: sounding
      .filter(({ skill, kind, net }) => kind === 'loses' || net > (lossOf.get(skill) ?? 0))
      .map(({ skill, kind, net, allowed }) => ({ skill, kind, net, allowed }))
      .sort((a, b) => b.net - a.net),
    unguarded: [...owners].filter((skill) => !isBeyondNoise(pairsOf.get(skill) ?? 0, 0)),
  };
}
