import { createContext } from 'svelte';
import type { PickExperiment } from '../../../experiments/picks/experiment';
import { pickJobs } from '../../../experiments/picks/plan';
import type { Analysis } from '../analysis/analysis.svelte';
import type { Connection } from '../model/connection.svelte';
import { PromptSets } from '../prompt-sets.svelte';
import { Runner, type Uses as RunnerUses } from '../runner.svelte';
import type { Selection } from '../selection.svelte';
import type { SkillEdits } from '../skill-edits.svelte';
import { Assistant } from './assistant.svelte';
import { TrialForm } from './trial-form.svelte';
import { TrialHistory } from './trial-history.svelte';

interface Uses extends RunnerUses {
  analysis: Analysis;
  connection: Connection;
  selection: Selection;
  edits: SkillEdits;
}

/** Builds the state of experiments on picks. Only components read it. Make it in one, whose end also ends its work. */
export class Trials {
  readonly sets: PromptSets;
  readonly runner: Runner<PickExperiment>;
  readonly form: TrialForm;
  readonly history: TrialHistory;
  readonly assistant: Assistant;

  constructor(uses: Uses) {
    const { workspace, analysis } = uses;
    const sets = (this.sets = new PromptSets(uses));
    const runner = (this.runner = new Runner<PickExperiment>(uses, {
      name: 'picks',
      records: workspace.pickExperiments,
      jobsOf: (experiment) => pickJobs(experiment, analysis.skills),
    }));
    const form = (this.form = new TrialForm({ ...uses, sets }));
    const history = (this.history = new TrialHistory({ workspace, form, runner }));
    this.assistant = new Assistant({ ...uses, sets, runner, form, history });
  }
}

export const [useTrials, provideTrials] = createContext<Trials>();
