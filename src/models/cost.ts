import type { ModelInfo, Price, Usage } from './model';
import { cacheRules, presetOf } from './presets';

/** In US dollars, or null when it is unknown. Cached input with no price of its own costs the full price. */
export function costOf(usage: Usage | null, price: Price | null): number | null {
  if (!usage || !price) return null;
  const fresh = Math.max(0, usage.input - usage.cachedInput - usage.cacheWrite);
  return (
    (fresh * price.input +
      usage.cachedInput * (price.cachedInput ?? price.input) +
      usage.cacheWrite * (price.cacheWrite ?? price.input) +
      usage.output * price.output) /
    1e6
  );
}

/** Nobody types the price of a cache write, so it comes from the provider's rule. */
export function withCacheWrite(provider: string, price: Price | null): Price | null {
  const factor = presetOf(provider).cacheWriteFactor;
  return price && factor ? { cacheWrite: price.input * factor, ...price } : price;
}

/** The dearest that these tokens can be, for a forecast: no cache helps, and all input is written to one that bills. */
export function coldUsage(model: Pick<ModelInfo, 'provider' | 'id'>, input: number, output: number): Usage {
  return { input, cachedInput: 0, cacheWrite: cacheRules(model) ? input : 0, output };
}
