// What the pieces that start, stop and follow an experiment need of its runner.
import type { Cap } from '../../experiments/engine/experiment';
import type { Forecast } from '../../experiments/engine/spending';
import type { Failure, ModelInfo } from '../../models/model';

export interface Progress {
  total: number;
  answered: number;
  /** Of the cells that failed. One that was stopped is only unanswered. */
  failures: Failure[];
}

/** What a run would send now. */
export interface Quote extends Forecast {
  /** The cap that it would run under, which follows what is typed. Null where nothing is paid for. */
  readonly cap: Cap | null;
}

export interface Running<E> {
  readonly busy: boolean;
  readonly stopping: boolean;
  readonly running: string | null;
  readonly trouble: Failure | null;
  run(experiment: E): Promise<void>;
  quote(experiment: E): Promise<Quote>;
  setCap(cap: Cap): void;
  stop(): void;
  progressOf(experiment: E): Progress;
  isInOtherTab(experiment: E): Promise<boolean>;
  unconnected(experiment: E): ModelInfo[];
  canGoOn(experiment: E): boolean;
}
