import type { Print } from '../protocol';

/** Objects are shown as JSON, which a model reads as easily as Node's own notation. */
export function inspect(value: unknown): string {
  if (typeof value !== 'object' || value === null || value instanceof Error) return String(value);
  const plain = (_key: string, item: unknown): unknown => {
    if (item instanceof Map) return Object.fromEntries(item);
    if (item instanceof Set) return [...item];
    if (typeof item === 'number') return Number.isFinite(item) ? item : String(item);
    return typeof item === 'bigint' || item instanceof Error || item instanceof RegExp ? String(item) : item;
  };
  try {
    return JSON.stringify(value, plain);
  } catch {
    return '[Circular]';
  }
}

export function format(...values: unknown[]): string {
  const [first, ...rest] = values;
  if (typeof first !== 'string' || rest.length === 0) return values.map(inspect).join(' ');
  const filled = first.replace(/%[%sdifjoO]/g, (mark) => {
    if (mark === '%%') return '%';
    if (rest.length === 0) return mark;
    const text = inspect(rest.shift());
    return mark === '%i' ? String(parseInt(text)) : text;
  });
  return [filled, ...rest.map(inspect)].join(' ');
}

export function createConsole(print: Print): object {
  const log = (...values: unknown[]): void => print(`${format(...values)}\n`);
  const group = (...label: unknown[]): void => void (label.length > 0 && log(...label));
  return {
    ...console,
    ...{ log, info: log, debug: log, warn: log, error: log, table: log, dir: log, trace: log },
    group,
    groupCollapsed: group,
    assert: (holds: unknown, ...values: unknown[]) =>
      void (holds || log(values.length > 0 ? `Assertion failed: ${format(...values)}` : 'Assertion failed')),
  };
}
