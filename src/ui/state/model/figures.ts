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
  const size = window ? `${short(window)} window` : 'Window unknown';
  if (!price) return `${size} · price unknown`;
  if (price.input + price.output === 0) return `${size} · free`;
  return `${size} · ${money(price.input)} in, ${money(price.output)} out, for a million tokens`;
}

function dollarsOf(typed: string): number | undefined {
  const digits = typed.replace(/[\s$]/g, '').replace(',', '.');
  if (!digits) return undefined;
  return /^\d*\.?\d+$/.test(digits) ? Number(digits) : NaN;
}

export function readFigures(typed: Figures, listed: Limits): Limits | { problem: string } {
  const window = typed.window.trim() ? readAmount(typed.window) : listed.window;
  if (window === undefined) {
    return { problem: 'The window must be a whole number of tokens, such as 32768 or 200k.' };
  }

  const prices = [typed.input, typed.output, typed.cachedInput].map(dollarsOf);
  if (prices.every((each) => each === undefined)) return { window, price: listed.price };
  if (prices.some(Number.isNaN)) return { problem: 'A price must be a number of dollars, such as 0.25.' };
  const [
    input = listed.price?.input,
    output = listed.price?.output,
    cachedInput = listed.price?.cachedInput,
  ] = prices;
  if (input === undefined || output === undefined) {
    return { problem: 'Enter both the input and the output price, or neither.' };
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
