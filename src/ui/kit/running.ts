// What the pieces that start, stop and follow an experiment need of its runner.
import type { Failure, ModelInfo } from '../../models/model';

export interface Progress {
  total: number;
  answered: number;
  /** Of the cells that failed. One that was stopped is only unanswered. */
  failures: Failure[];
}

export interface Running<E> {
  readonly busy: boolean;
  readonly stopping: boolean;
  readonly running: string | null;
  readonly trouble: Failure | null;
  run(experiment: E): Promise<void>;
  stop(): void;
  progressOf(experiment: E): Progress;
  unconnected(experiment: E): ModelInfo[];
  canGoOn(experiment: E): boolean;
}
