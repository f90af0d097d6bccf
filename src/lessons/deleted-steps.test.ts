import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DeletedSteps } from './deleted-steps';

test('deleted steps come back in the lesson’s order, whichever is undone first', () => {
  const moves = fc.array(fc.tuple(fc.constantFrom('delete', 'undo', 'add'), fc.nat()), {
    maxLength: 30,
    size: 'max',
  });
  fc.assert(
    fc.property(moves, (moves) => {
      const steps = [...'abcde'];
      const places = new DeletedSteps();
      const undos: (() => void)[] = [];
      for (const [kind, any] of moves) {
        const at = any % (steps.length || 1);
        if (kind === 'undo') undos.splice(any % undos.length, 1)[0]?.();
        else if (kind === 'add') {
          steps.splice(at, 0, '');
          places.added(at);
        } else if (steps.length > 0) {
          const [gone, gap] = [steps.splice(at, 1), places.deleted(at)];
          undos.push(() => steps.splice(places.restored(gap), 0, ...gone));
        }
      }
      for (const undo of undos) undo();
      expect(steps.join('')).toBe('abcde');
    }),
    { seed: 1 },
  );
});
