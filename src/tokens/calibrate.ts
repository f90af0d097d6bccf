// A report is modelled as  text × a + cjk × b + tools × c + framing,  and a Kalman filter refines the four
// unknowns. It starts from the published factors, so each moves only as far as the reports are evidence for it.
import m from '#messages/counting';
import type { Tally } from './counter';
import { estimate, type Scale } from './estimate';

/** Our count of one request, and the input tokens (cached ones included) that the provider reported for it. */
export interface Observation {
  text: Tally;
  tools: Tally;
  reported: number;
}

type Unknowns = [text: number, cjk: number, tool: number, framing: number];

interface Belief {
  mean: number[];
  covariance: number[][];
}

const USUAL_FRAMING = 15;
/** How far off each unknown may be at first. Tools are loosest: their framing can outweigh their text. */
const DOUBT: Unknowns = [0.25, 0.3, 1, 60];
/** A report wanders with the wording and the number of messages: by this share, plus a few tokens. */
const NOISE = { share: 0.02, tokens: 5 };
/** No known tokenizer is further than this from our estimate, apart from framing. */
const PLAUSIBLE = { least: 0.6, most: 2.5, framing: 1000 };

/**
 * Corrects a scale from `scaleFor` by all that one model has reported; do not feed the result back in.
 * Framing is fitted only to keep it out of the factors: it stays the remainder between estimate and report.
 */
export function calibrate(scale: Scale, observations: Observation[]): Scale {
  const usable = observations.filter((observation) => isPlausible(observation, scale));
  if (scale.exact || usable.length === 0) return scale;
  const prior: Belief = {
    mean: [scale.text, scale.cjk, scale.tool, USUAL_FRAMING],
    covariance: DOUBT.map((doubt, row) => DOUBT.map((_, column) => (row === column ? doubt ** 2 : 0))),
  };
  const [text, cjk, tool] = usable.reduce(update, prior).mean as Unknowns;
  return {
    text: Math.max(text, scale.text / 2),
    cjk: Math.max(cjk, scale.cjk / 2),
    tool: Math.max(tool, scale.tool / 4),
    exact: false,
    basis: m.basis.corrected({ count: usable.length }),
  };
}

function isPlausible({ text, tools, reported }: Observation, scale: Scale): boolean {
  const textAlone = estimate(text, scale, 'text');
  const expected = textAlone + estimate(tools, scale, 'tool');
  if (reported < expected && fillsWindow(reported)) return false;
  return reported > textAlone * PLAUSIBLE.least && reported < expected * PLAUSIBLE.most + PLAUSIBLE.framing;
}

/** Ollama silently cuts a request to its window, a multiple of 1,024, and reports what was left. */
export function fillsWindow(reported: number): boolean {
  return (reported + 4) % 1024 <= 8;
}

function update({ mean, covariance }: Belief, { text, tools, reported }: Observation): Belief {
  const amounts: Unknowns = [text.tokens - text.cjk, text.cjk + tools.cjk, tools.tokens - tools.cjk, 1];
  const leverage = covariance.map((row) => dot(row, amounts));
  const variance = dot(leverage, amounts) + (NOISE.share * reported + NOISE.tokens) ** 2;
  const gain = leverage.map((value) => value / variance);
  return {
    mean: plus(mean, gain, reported - dot(mean, amounts)),
    covariance: covariance.map((row, index) => plus(row, leverage, -(gain[index] ?? 0))),
  };
}

function dot(a: number[], b: number[]): number {
  return a.reduce((sum, value, index) => sum + value * (b[index] ?? 0), 0);
}

/** `a + b × times` */
function plus(a: number[], b: number[], times: number): number[] {
  return a.map((value, index) => value + (b[index] ?? 0) * times);
}
