// `skillpeel trials`: inputs, a plan, its answers, a result, and that result in each format.
import m from '#messages/command-trials';
import { memoryStore } from '../../experiments/engine/experiment';
import { sharedNames } from '../../experiments/picks/cautions';
import { newPickExperiment, type PickExperiment } from '../../experiments/picks/experiment';
import { variantBetween } from '../../experiments/picks/variant';
import type { Model } from '../../models/model';
import { Refusal } from '../../skills/import/source';
import { loadCounter } from '../../tokens/load-counter';
import { describeCaution } from '../../wording/trials';
import { EXIT } from '../exit';
import { answerInBatches, handedIn, refuseIfHandedIn } from '../outside/batches';
import { exportFolder, importResults } from '../outside/files';
import { printJson, tell } from '../terminal';
import { openCache, type Cache } from './cache';
import { connect, endpointOf } from './connect';
import { readInputs, type Inputs } from './inputs';
import type { TrialsOptions } from './options';
import { checkOutputs, writeAsRead, writeOutputs } from './outputs';
import { resultOf, type Judging, type Result } from './result';
import { answer, planRun, reusedIn, type Plan, type Run } from './run';
import { jsonOf } from './summary';
import { terminalNotes, terminalReport } from './terminal-report';

/** With a baseline, it is A and the skills are B. */
function experimentOn(
  { skills, baseline, settings, prompts, trainedOn }: Inputs,
  model: Model,
  repeats?: number,
): PickExperiment {
  const experiment = newPickExperiment({
    kind: 'catalog',
    skills: baseline ?? skills,
    challengers: baseline ? [{ ...variantBetween(baseline, skills, settings), trainedOn }] : [],
    settings,
    model: model.info,
    prompts,
    repeats,
  });
  if (experiment.cases.length === 0) throw new Refusal(m.inputs.allStray());
  return experiment;
}

/** The one place where open jobs are answered, or handed on. */
async function carryOut(plan: Plan, options: TrialsOptions, cache?: Cache): Promise<Run> {
  const { promptfoo, dryRun, imports, batch, model } = options;
  const sendsNone = dryRun || imports.length > 0;
  if (cache && (promptfoo !== undefined || !(sendsNone || batch))) refuseIfHandedIn(plan, cache);
  if (promptfoo !== undefined) await exportFolder(plan, promptfoo);
  else if (imports.length > 0 && plan.open.length > 0) tell(m.files.stillOpen({ count: plan.open.length }));
  if (sendsNone) return answer({ ...plan, open: [] });
  return batch && model ? answerInBatches(plan, endpointOf(model), options.leave, cache) : answer(plan);
}

/** Under `--dry-run`, the result has only what the cache holds, and no report is written. */
export async function tryPicks(inputs: Inputs, options: TrialsOptions, judging: Judging): Promise<Result> {
  await writeAsRead(options, inputs);
  const model = await connect(options.model, options.imports.length > 0 || options.promptfoo !== undefined);
  const experiment = experimentOn(inputs, model, options.repeats);
  const strays = inputs.prompts.length - experiment.cases.length;
  const names = sharedNames(experiment);
  const notes = [
    ...(strays > 0 ? [m.inputs.strays({ count: strays })] : []),
    ...(names.length > 0 ? [describeCaution({ kind: 'shared-name', names })] : []),
    ...inputs.notes,
  ];
  const cache = options.cache && options.model ? openCache(options.cache, options.model.address) : undefined;
  const store = cache ?? memoryStore();
  const read = await importResults(experiment, inputs.skills, store, options.imports);
  const out = cache && options.batch ? handedIn(cache) : new Set<string>();
  const plan = await planRun(read, model, inputs.skills, store, options, out);
  const run = { ...(await carryOut(plan, options, cache)), reused: reusedIn(plan) };
  const result = await resultOf(run, { ...inputs, notes }, judging, (await loadCounter()).count);
  if (options.dryRun) return { ...result, forecast: plan.forecast };
  await writeOutputs(options, inputs, run, result);
  return result;
}

export const exitCodeOf = ({ gate, forecast }: Result): number => EXIT[forecast ? 'passed' : gate.outcome];

export async function runTrials(options: TrialsOptions): Promise<number> {
  if (options.allowance !== undefined && options.against === undefined)
    throw new Refusal(m.options.needsAgainst());
  await checkOutputs(options);
  const inputs = await readInputs(options);
  const result = await tryPicks(inputs, options, { ...options, guards: inputs.baseline !== undefined });
  if (options.json) printJson(jsonOf(result));
  else if (options.dryRun) process.stderr.write(terminalNotes(result));
  else process.stdout.write(terminalReport(result));
  return exitCodeOf(result);
}
