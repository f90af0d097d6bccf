// Earlier releases stored a tick as its step's number. This says which tasks those numbers stand for.
import type { Lesson } from '../workspace/lesson';
import type { Progress } from './progress';
import { shippedTick } from './ticks';

const WORDLESS = ['kind', 'skill', 'layer', 'prompts', 'feat', 'loading', 'profile', 'answer'];

/** A step's goal, without the words that differ by language, as `Progress.goals` has it. */
function goalAt({ steps }: Lesson, step: number): string {
  const goal = steps[step]?.task?.goal ?? null;
  // Those releases named no skill for the bar.
  return JSON.stringify(goal?.kind === 'in-bar' ? { ...goal, skill: undefined } : goal, WORDLESS);
}

/** The workspace that the ticks were earned in. */
interface Earned {
  lesson: Lesson;
  /** It is in another language than the page's, so its words cannot be held against the original's. */
  foreign: boolean;
}

/** A built-in lesson's progress, with a number left only where `earned` is open to give it a name. */
export function upgraded({ goals, ...progress }: Progress, original: Lesson, earned?: Earned): Progress {
  const done = progress.done.flatMap<string | number>((tick) => {
    if (typeof tick === 'string' || (earned && !earned.foreign)) return tick;
    const goal = goals?.[tick] ?? goalAt(earned?.lesson ?? original, tick);
    return [...(earned ? [tick] : []), ...(goal === goalAt(original, tick) ? [shippedTick(tick)] : [])];
  });
  return { ...progress, done };
}
