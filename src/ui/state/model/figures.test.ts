import { expect, test } from 'vitest';
import { figuresOf, readFigures, type Figures, type Limits } from './figures';

const UNKNOWN: Limits = { window: null, price: null };
const read = (typed: Partial<Figures>, listed = UNKNOWN) =>
  readFigures({ ...figuresOf(UNKNOWN), ...typed }, listed);

test.each([
  ['32,768', 32_768],
  [' 200K', 200_000],
  ['1.05m', 1_050_000],
  ['20万', 200_000],
  ['８１９２', 8192],
])('a window of %j', (window, tokens) => expect(read({ window })).toEqual({ window: tokens, price: null }));

test.each<Partial<Figures>>([
  { window: '0' },
  { window: '1.5' },
  { window: '128.000' },
  { window: 'big' },
  { input: '3' },
  { input: '-1', output: '1' },
])('%j is refused', (typed) => expect(read(typed)).toHaveProperty('problem'));

test('a blank figure comes from the list, or stays unknown', () => {
  const listed = { window: 8000, price: { input: 1, output: 2 } };
  expect(read({})).toEqual(UNKNOWN);
  expect(read({}, listed)).toEqual(listed);
  expect(read({ output: '$0,5' }, listed)).toEqual({ window: 8000, price: { input: 1, output: 0.5 } });
});
