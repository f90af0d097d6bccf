<script lang="ts">
  import m from '#messages/trials';
  import { modelsOf, sameModel } from '../../../experiments/engine/experiment';
  import { editsSince, type Part } from '../../../experiments/picks/cautions';
  import { firstModel, variantsOf, type PickExperiment } from '../../../experiments/picks/experiment';
  import { focusedCases } from '../../../experiments/picks/focus';
  import { catalogTokens } from '../../../experiments/picks/plan';
  import { expectingAs } from '../../../experiments/picks/naming';
  import {
    answeredByBoth,
    changedFirst,
    comparable,
    disagreements,
    isFinished,
    OUTCOMES,
    scorePicks,
    type Trial,
  } from '../../../experiments/picks/score';
  import { trainingOf } from '../../../experiments/picks/suggest';
  import { verdictOf } from '../../../experiments/picks/verdict';
  import type { ModelInfo } from '../../../models/model';
  import type { Report } from '../../../wording/trial-report';
  import {
    describeEdits,
    headline,
    describeContrast,
    describeUncompared,
    outcomeName,
    titleOf,
  } from '../../../wording/trials';
  import { modelName } from '../../kit/author';
  import { awaited } from '../../kit/awaited.svelte';
  import ConfusionMatrix from '../../kit/ConfusionMatrix.svelte';
  import { sentences } from '../../../messages/format';
  import Late from '../../kit/Late.svelte';
  import RunProgress from '../../kit/RunProgress.svelte';
  import TrialDialog from '../../kit/TrialDialog.svelte';
  import Verdict from '../../kit/Verdict.svelte';
  import { useApp, useDesk } from '../../state/app.svelte';
  import { isForeignRecording } from '../../state/recordings';
  import { useTrials } from '../../state/trials/trials';
  import DraftButton from '../setup/DraftButton.svelte';
  import { columnsOf, type Column } from './columns';
  import IntervalChart from './IntervalChart.svelte';
  import PromptTable from './PromptTable.svelte';
  import Provenance from './Provenance.svelte';
  import ResultsMenus from './ResultsMenus.svelte';
  import SecondModel from './SecondModel.svelte';
  import Square from './Square.svelte';

  const { experiment }: { experiment: PickExperiment } = $props();
  const { connection } = useApp();
  const { analysis, workspace } = useDesk();
  const { runner, form, sets, history, assistant } = useTrials();

  let besideId: string | null = $state(null);
  let opened: { experiment: PickExperiment; trial: Trial } | null = $state.raw(null);
  let only: Set<number> | null = $state.raw(null);

  const count = async (texts: string[]): Promise<number[]> =>
    (await analysis.ask((analyser) => analyser.tally(texts))).map(({ tokens }) => tokens);
  // With no tokenizer there is still a verdict, which says nothing of tokens.
  const tokens = awaited(async () =>
    analysis.canCount ? catalogTokens(experiment, count).catch(() => []) : [],
  );

  const running = $derived(runner.running === experiment.id);
  const reportOn = (model: ModelInfo): Report => ({
    experiment,
    model,
    results: scorePicks(experiment, runner.cells, model),
  });
  const first = $derived(reportOn(firstModel(experiment)));
  const others = $derived(modelsOf(experiment).slice(1).map(reportOn));
  const { results } = $derived(first);
  const verdict = $derived.by(() => {
    if (running || !tokens.value) return null;
    const failed = experiment.halt?.kind === 'failure';
    return (
      verdictOf(experiment, results, tokens.value) ??
      (failed ? { kind: 'no-data' as const, winner: null, contrasts: [] } : null)
    );
  });
  const isForeign = $derived(isForeignRecording(experiment, workspace.skills.all));
  const edits = $derived.by(() => {
    if (isForeign || sets.busy || analysis.pending) return [];
    const whole = form.whole(experiment);
    // Only a suggestion runs A alone, and it takes just the training prompts.
    const isTraining = experiment.kind === 'descriptions' && variantsOf(experiment).length === 1;
    const then = { ...experiment, arms: form.asRead(experiment.arms) };
    const since = (now: PickExperiment): Part[] => editsSince(then, isTraining ? trainingOf(now) : now);
    const parts = since(whole);
    return parts.includes('prompts') ? since({ ...whole, cases: focusedCases(whole) }) : parts;
  });
  const isInForm = $derived(form.sameSubject(experiment));

  const beside = $derived(history.all.find(({ id }) => id === besideId));
  const side = $derived(beside && beside.startedAt > experiment.startedAt ? 'later' : 'earlier');
  /** Of several models, this one's if it is among them, and the columns say which. */
  function columnsBeside(other: PickExperiment): Column[] {
    const models = modelsOf(other);
    const model = models.find((one) => sameModel(one, first.model)) ?? firstModel(other);
    return columnsOf(other, scorePicks(other, runner.cells, model), (name) => {
      const variant = m.column[side]({ variant: name });
      return models.length > 1 ? m.column.onModel({ model: modelName(model.id), variant }) : variant;
    });
  }
  const columns = $derived([
    ...columnsOf(experiment, results),
    ...others.flatMap(({ model, results }) =>
      columnsOf(experiment, results, (variant) => m.column.onModel({ model: modelName(model.id), variant })),
    ),
    ...(beside ? columnsBeside(expectingAs(beside, experiment)) : []),
  ]);
  // Rows keep their places while squares are still arriving.
  const rows = $derived(
    (running ? results : changedFirst(results).sort((a, b) => Number(a.seen) - Number(b.seen))).filter(
      ({ index }) => only?.has(index) ?? true,
    ),
  );
  const heading = $derived(
    (results[0]?.trials.length ?? 0) > 1 ? m.table.changedFirst() : m.table.worstFirst(),
  );
</script>

{#snippet menus()}
  <ResultsMenus reports={[first, ...others]} tokens={tokens.value ?? []} bind:beside={besideId} />
{/snippet}

{#snippet settle()}
  {#if isInForm && !experiment.recorded}
    {#if form.tested && assistant.canWrite}<DraftButton
        skill={form.tested}
        label={m.prompts.draftFor({ name: form.tested.name })}
      />{/if}
    <button class="button" onclick={() => (history.editing = true)}>{m.prompts.add()}</button>
  {/if}
{/snippet}

<section class="panel" aria-label={m.results.label()}>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
  <div class="scroll" tabindex="0">
    <div class="top field">
      {#if isForeign}<p class="callout small">{m.results.foreign()}</p>{/if}
      <div aria-live={running ? 'off' : 'polite'}>
        {#if verdict}
          {#if !isInForm}<p class="soft">{titleOf(experiment)}</p>{/if}
          <Verdict {verdict} {menus} {settle} />
          {#if comparable(results).length === 0}<p>{describeUncompared(results.length)}</p>{/if}
        {:else}
          <div class="row wrap">
            <h2>{titleOf(experiment)}</h2>
            <span class="soft grow">
              {#if running}
                {const { total, answered, failures } = $derived(runner.progressOf(experiment))}
                {m.results.progress({ done: answered + failures.length, total })}
              {/if}
            </span>
            {@render menus()}
          </div>
        {/if}
      </div>
      <Provenance {experiment} {verdict} />
      {#if beside}<Provenance experiment={beside} {side} />{/if}

      {#if experiment.recorded === 'sample' || experiment.arms.some(({ model }) => model.kind === 'in-page')}
        <p class="soft small">{m.results.smallModel()}</p>
      {/if}
      {#if edits.length > 0}
        <p class="small"><span class="tag warn">{m.results.outOfDate()}</span> {describeEdits(edits)}</p>
      {/if}
      {#each running ? [] : others.filter((one) => isFinished(one.results)) as other, at (at)}
        {const theirs = $derived(verdictOf(experiment, other.results, tokens.value ?? []))}
        {const apart = $derived(disagreements(results, other.results))}
        <p class="callout" data-testid="second-model">
          {#if theirs}<b>
              {m.results.onModel({ model: modelName(other.model.id), verdict: headline(theirs) })}
            </b>
            {sentences(...theirs.contrasts.map(describeContrast))}{/if}
          {#if apart.length === 0}
            {const count = $derived(answeredByBoth(results, other.results))}
            {#if count === results.length}
              {m.results.agree()}
            {:else if count > 0}
              {m.results.agreeSoFar({ count })}
            {/if}
          {:else}
            {m.results.disagree({ count: apart.length })}
            <button class="link" onclick={() => (only = only ? null : new Set(apart))}>
              {only ? m.results.showAll() : m.results.showThose()}
            </button>
          {/if}
        </p>
      {/each}
      <RunProgress
        {runner}
        {experiment}
        onconnect={(wanted) => connection.openFor(wanted)}
        onelsewhere={() => (history.leaving = experiment)}
      />
      {#if !experiment.recorded && isFinished(results)}<SecondModel {experiment} />{/if}
    </div>

    {#if experiment.kind === 'growth'}
      <Late
        load={() => import('./GrowthPlot.svelte')}
        props={{ experiment, results, tokens: tokens.value }}
      />
    {/if}
    <IntervalChart {columns} winner={verdict?.winner ?? null} />
    {#if experiment.kind === 'catalog'}<ConfusionMatrix
        {results}
        onchoose={(prompts) => (only = prompts)}
      />{/if}
    <PromptTable
      heading={running ? m.table.prompt() : heading}
      {rows}
      {columns}
      lang={experiment.recorded === 'sample' ? 'en' : undefined}
      onopen={(experiment, trial) => (opened = { experiment, trial })}
    />
  </div>
  <div class="legend row wrap">
    {#each OUTCOMES as outcome (outcome)}
      <span class="row"><Square {outcome} />{outcomeName(outcome)}</span>
    {/each}
    <span class="hint">{m.results.hint()}</span>
  </div>
</section>

{#if opened}<TrialDialog {...opened} onclose={() => (opened = null)} />{/if}

<style>
  .scroll {
    position: relative;
    flex: 1;
    overflow: auto;
    outline-offset: -2px;
  }
  .top {
    padding: 0.9rem 1.1rem;
  }
  h2 {
    font-size: 1.4rem;
    font-weight: 700;
    letter-spacing: -0.01em;
  }
  .legend {
    gap: 0.3rem 1rem;
    padding: 0.7rem 1.1rem;
    border-top: 1px solid var(--line);
    color: var(--soft);
  }
  .hint {
    margin-left: auto;
  }
  :global([data-presenting]) .legend {
    padding-block: 0.2rem;
  }
  :global([data-presenting]) .hint {
    display: none;
  }
  @media (height < 600px) {
    .legend {
      padding-block: 0.3rem;
    }
    .hint {
      display: none;
    }
  }
</style>
