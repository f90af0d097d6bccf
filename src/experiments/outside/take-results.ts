// Files of results, from any runner, into an experiment on picks.
import type { ModelInfo } from '../../models/model';
import { withCells } from '../engine/jobs';
import type { PickExperiment } from '../picks/experiment';
import { readAgentRuns, type PickHandover } from './promptfoo/agents';
import { addResultsFile, noResults, type ResultsRefusal } from './results';
import { readBack, type ReadBack } from './rows';

export interface Taken extends ReadBack {
  experiment: PickExperiment;
  /** The real agents whose picks it now holds. */
  agents: ModelInfo[];
  /** Rows that could not be read. */
  unread: number;
}

/** One file that is refused stops them all, before any cell is changed. */
export async function takeResults(
  handover: PickHandover,
  files: readonly { name: string; content: Blob }[],
): Promise<Taken | { file: string; refusal: ResultsRefusal }> {
  const { jobs, store } = handover;
  const results = noResults();
  // A batch with no errors may come with an empty file of them.
  const filled = files.filter(({ content }) => content.size > 0);
  for (const { name, content } of filled.length > 0 ? filled : files) {
    const refusal = await addResultsFile(results, content);
    if (refusal) return { file: name, refusal };
  }
  const named = { ...handover, experiment: withCells(handover.experiment, jobs, store) };
  const own = await readBack(named, results.replies);
  const { experiment, models, read } = await readAgentRuns(named, results.agentRuns);
  return {
    experiment,
    agents: models,
    answered: own.answered + read.answered,
    failed: new Map([...own.failed, ...read.failed]),
    unfinished: own.unfinished,
    repeated: own.repeated + read.repeated,
    foreign: own.foreign + read.foreign,
    unread: results.unread,
  };
}
