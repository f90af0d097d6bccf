import m from '#messages/model-dialog';
import type { Price } from '../../../models/model';
import { readAmount } from '../../kit/amount';
import { money, short } from '../../../messages/format';

/** The window and the prices, as typed. A blank one is taken from the provider's list. */
export interface Figures {
  window: string;
  input: string;
  cachedInput: string;
  output: string;
}

export interface Limits {
  window: number | null;
  price: Price | null;
}

export function figuresOf({ window, price }: Limits): Figures {
  const shown = (figure: number | null | undefined): string => String(figure ?? '');
  return {
    window: shown(window),
    input: shown(price?.input),
    cachedInput: shown(price?.cachedInput),
    output: shown(price?.output),
  };
}

export function describeLimits({ window, price }: Limits): string {
  const size = window ? m.figures.window({ size: short(window) }) : m.figures.noWindow();
  if (!price) return `${size} · ${m.figures.noPrice()}`;
  if (price.input + price.output === 0) return `${size} · ${m.figures.free()}`;
  return `${size} · ${m.figures.price({ input: money(price.input), output: money(price.output) })}`;
}

function dollarsOf(typed: string): number | undefined {
  const digits = typed.replace(/[\s$]/g, '').replace(',', '.');
  if (!digits) return undefined;
  return /^\d*\.?\d+$/.test(digits) ? Number(digits) : NaN;
}

export function readFigures(typed: Figures, listed: Limits): Limits | { problem: string } {
  const window = typed.window.trim() ? readAmount(typed.window) : listed.window;
  if (window === undefined) {
    return { problem: m.figures.badWindow() };
  }

  const prices = [typed.input, typed.output, typed.cachedInput].map(dollarsOf);
  if (prices.every((each) => each === undefined)) return { window, price: listed.price };
  if (prices.some(Number.isNaN)) return { problem: m.figures.badPrice() };
  const [
    input = listed.price?.input,
    output = listed.price?.output,
    cachedInput = listed.price?.cachedInput,
  ] = prices;
  if (input === undefined || output === undefined) {
    return { problem: m.figures.halfPrice() };
  }
  const cacheWrite = listed.price?.cacheWrite;
  return {
    window,
    price: {
      input,
      output,
      ...(cachedInput !== undefined && { cachedInput }),
      ...(cacheWrite && { cacheWrite }),
    },
  };
}
