<script lang="ts">
  import { editsSince, newBatch } from '../../../experiments/batch';
  import { trialCount } from '../../../experiments/plan';
  import type { Batch } from '../../../experiments/records';
  import {
    changedFirst,
    OUTCOME_NAMES,
    scoreTrials,
    type Outcome,
    type Scored,
  } from '../../../experiments/score';
  import {
    describeComparison,
    headline,
    verdictOf,
    whatItWouldTake,
    type Verdict,
  } from '../../../experiments/verdict';
  import { number } from '../../kit/format';
  import Late from '../../kit/Late.svelte';
  import { useDesk } from '../../state/app.svelte';
  import { PromptSets } from '../prompts/prompt-sets.svelte';
  import { Runner } from '../runner.svelte';
  import { Setup } from '../setup/setup.svelte';
  import { titleOf } from './batch-label';
  import { columnsOf } from './columns';
  import ConfusionMatrix from './ConfusionMatrix.svelte';
  import IntervalChart from './IntervalChart.svelte';
  import Progress from './Progress.svelte';
  import PromptTable from './PromptTable.svelte';
  import Provenance from './Provenance.svelte';
  import ResultsMenus from './ResultsMenus.svelte';
  import Square from './Square.svelte';
  import TrialDialog from './TrialDialog.svelte';

  const { batch }: { batch: Batch } = $props();
  const desk = useDesk();
  const [runner, setup, sets] = [desk.part(Runner), desk.part(Setup), desk.part(PromptSets)];

  const NO_VERDICT: Verdict = { kind: 'no-data', winner: null, comparisons: [] };

  let besideId: string | null = $state(null);
  let opened: { batch: Batch; scored: Scored } | null = $state.raw(null);
  let only: Set<number> | null = $state.raw(null);

  const running = $derived(runner.running === batch.id);
  const trials = $derived(runner.trialsOf(batch));
  const results = $derived(scoreTrials(batch, trials));
  const verdict = $derived(
    running
      ? null
      : (verdictOf(batch, results) ?? (runner.halts[batch.id]?.kind === 'failure' ? NO_VERDICT : null)),
  );
  const edits = $derived(
    sets.busy || desk.analysis.pending
      ? []
      : editsSince(batch, newBatch(setup.describe(batch.kind, batch.skill ?? undefined))),
  );

  const beside = $derived(runner.batches.find(({ id }) => id === besideId));
  const side = $derived(beside && beside.startedAt > batch.startedAt ? 'Later' : 'Earlier');
  const besideColumns = $derived(
    beside ? columnsOf(beside, scoreTrials(beside, runner.trialsOf(beside)), `${side} `) : [],
  );
  const columns = $derived([...columnsOf(batch, results), ...besideColumns]);
  // Rows keep their places while squares are still arriving.
  const rows = $derived(
    (running ? results : changedFirst(results)).filter(({ index }) => only?.has(index) ?? true),
  );
</script>

<section class="panel" aria-label="Results">
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
  <div class="scroll" tabindex="0">
    <div class="top field">
      <div class="head row wrap">
        <div class="headline" aria-live={running ? 'off' : 'polite'}>
          {#if verdict}
            <div data-testid="trial-verdict" data-verdict={verdict.kind}>
              <h2>{headline(verdict)}</h2>
              <span class="soft">
                {verdict.comparisons.map(describeComparison).join(' ')}
                {whatItWouldTake(verdict)}
              </span>
            </div>
          {:else}
            <h2>{titleOf(batch)}</h2>
            {#if running}<span class="soft">
                {number(trials.length)} of {number(trialCount(batch))} trials
              </span>{/if}
          {/if}
        </div>
        <ResultsMenus {batch} {results} bind:beside={besideId} />
      </div>
      <Provenance {batch} {trials} />
      {#if beside}<Provenance batch={beside} trials={runner.trialsOf(beside)} prefix="{side}: " />{/if}
      {#if batch.model.kind === 'in-page' || batch.recorded === 'sample'}<p class="soft small">
          A small model’s picks do not predict a large one’s.
        </p>{/if}
      {#if edits.length > 0}
        <p class="small">
          <span class="tag warn">Out of date</span> Since this ran, {new Intl.ListFormat('en').format(edits)} changed.
        </p>
      {/if}
      <Progress {batch} {trials} />
    </div>

    {#if batch.kind === 'growth'}<Late
        load={() => import('./GrowthPlot.svelte')}
        props={{ batch, results }}
      />{/if}
    <IntervalChart {columns} winner={verdict?.winner ?? null} />
    {#if batch.kind === 'confusion'}<ConfusionMatrix
        {results}
        onchoose={(prompts) => (only = prompts)}
      />{/if}
    <PromptTable
      heading={running
        ? 'Prompt'
        : batch.variants.length > 1
          ? 'Prompt, changed first'
          : 'Prompt, worst first'}
      {rows}
      {columns}
      onopen={(batch, scored) => (opened = { batch, scored })}
    />
  </div>
  <div class="legend row wrap">
    {#each Object.entries(OUTCOME_NAMES) as [outcome, name] (outcome)}
      <span class="row"><Square outcome={outcome as Outcome} />{name}</span>
    {/each}
    <span class="hint">Select a square to read its request and reply</span>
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
  .head {
    align-items: start;
  }
  .headline {
    flex: 1 1 20rem;
  }
  h2 {
    display: inline;
    margin-right: 0.4rem;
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
  @media (height < 600px) {
    .legend {
      padding-block: 0.3rem;
    }
    .hint {
      display: none;
    }
  }
</style>
