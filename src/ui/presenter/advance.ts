/** A place in a sequence, counted from 1. */
export interface Place {
  at: number;
  of: number;
}

export interface Stage {
  run: Place;
  lesson: Place;
  /** The step's own prompt is waiting in the box. */
  prompt: boolean;
}

export type Advance = 'run' | 'prompt' | 'lesson' | null;

const hasRoom = ({ at, of }: Place, by: 1 | -1): boolean => at + by >= 1 && at + by <= of;

/** What a click moves: the run while it has steps left, then a waiting prompt, then the lesson. */
export function advance(by: 1 | -1, { run, lesson, prompt }: Stage): Advance {
  if (hasRoom(run, by)) return 'run';
  if (prompt && by === 1) return 'prompt';
  return hasRoom(lesson, by) ? 'lesson' : null;
}
