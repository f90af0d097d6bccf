<!-- Whose answers these are, how far they have got, and whatever stands in the way. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import m from '#messages/compare';
  import spending from '#messages/spending';
  import { answererOf } from '../../experiments/answers/comparison';
  import { cellsOf } from '../../experiments/engine/experiment';
  import { usageOfAll } from '../../experiments/engine/spending';
  import { abilitiesOf } from '../../models/abilities';
  import { dailyQuota } from '../../models/presets';
  import { cellsNamedBy } from '../../workspace/cells';
  import AfreshDialog from '../kit/AfreshDialog.svelte';
  import { modelName } from '../kit/author';
  import { day, moment } from '../../messages/format';
  import Rich from '../kit/Rich.svelte';
  import RunProgress from '../kit/RunProgress.svelte';
  import { useApp, useDesk } from '../state/app.svelte';
  import { useComparer } from '../state/compare/comparer.svelte';
  import HistoryMenu from './HistoryMenu.svelte';
  import type { Outlook } from '../state/compare/outlook.svelte';
  import { describeUsage } from './wording';

  interface Props {
    outlook: Outlook;
    repeat: number;
    /** Odds are on screen, in place of the answers. */
    odds: boolean;
    onrepeat: (repeat: number) => void;
    differences: boolean;
    /** Stands at the end of its row. */
    children: Snippet;
  }
  let { outlook, repeat, odds, onrepeat, differences = $bindable(), children }: Props = $props();
  const { connection } = useApp();
  const { workspace } = useDesk();
  const comparer = useComparer();
  const { runner } = comparer;
  const { shown, model, outdated, obstacle } = $derived(comparer);

  const usage = $derived(shown && usageOfAll(cellsOf({ cells: cellsNamedBy(shown) }, workspace.cells)));
  const quota = $derived(dailyQuota(model) ?? Infinity);
  const requests = $derived(outlook.forecast?.requests ?? 0);
  /** Today's skills must not answer beside an earlier day's. */
  const resumable = $derived(!outdated && !shown?.recorded);
  let asksAfresh = $state(false);
</script>

{#if obstacle && !shown?.recorded}<p class={['callout', { warn: obstacle !== 'no-prompt' }]}>
    {m.obstacle[obstacle]()}
  </p>{/if}
{#if comparer.behind && !runner.busy}
  <p class="soft">
    {m.status.kept()}
    <button class="link" onclick={() => comparer.useLastRun()}>{m.status.useLastRun()}</button>
  </p>
{/if}
{#if requests > quota}
  <p class="callout warn">
    {m.status.quota({ requests, quota })}
  </p>
{/if}
{#if shown && (resumable || runner.busy)}
  <RunProgress
    {runner}
    experiment={shown}
    terse={!comparer.studying && shown.repeats === 1}
    onconnect={(wanted) => connection.openFor(wanted)}
  />
{/if}
{#if comparer.history.length > 0}
  <div class="status row wrap" data-testid="compare-status">
    <HistoryMenu />
    {#if shown}
      {const answerer = $derived(answererOf(shown))}
      {const { answered, total } = $derived(runner.progressOf(shown))}
      <p class="soft" role="status">
        {#if runner.busy}
          {answered < total ? m.status.answered({ answered, total }) : m.status.working()}
        {:else if !abilitiesOf(answerer).isLanguageModel}
          <span class="tag warn">{m.status.scripted()}</span> {m.status.noModelWrote()}
        {:else if shown.recorded}
          <span class="tag info">{m.status.recorded[shown.recorded]()}</span>
          <Rich text={m.status.recordedOn({ day: day(shown.startedAt), name: modelName(answerer.id) })}>
            {#snippet model(name)}<span title={answerer.id}>{name}</span>{/snippet}
          </Rich>
        {:else}
          {answerer.id} · {moment(shown.startedAt)}
          {#if usage}· {describeUsage(usage, answerer)}{/if}
        {/if}
      </p>
      {#if comparer.foreign && outdated !== 'prompt'}
        <p class="soft" data-testid="compare-foreign">{m.status.foreign()}</p>
      {:else if outdated}
        <p data-testid="compare-outdated">
          <span class="tag warn">{m.status.outOfDate()}</span>
          {m.status.outdated[outdated]()}
        </p>
      {:else if !runner.busy && !shown.recorded && !obstacle && comparer.canAnswer}
        <button class="link" onclick={() => (asksAfresh = true)}>{spending.afresh()}</button>
      {/if}
      <span class="grow"></span>
      {#if shown.repeats > 1 && !comparer.studying}
        <div class="repeats row wrap" role="group" aria-label={m.status.repeatShown()}>
          <span class="soft">{m.status.repeat()}</span>
          {#each { length: shown.repeats }, index (index)}
            <button class="button quiet" aria-pressed={index === repeat} onclick={() => onrepeat(index)}>
              {index + 1}
            </button>
          {/each}
        </div>
      {/if}
      {#if shown.arms.length > 1 && !comparer.studying && !odds}
        <button
          class="button differences"
          aria-pressed={differences}
          onclick={() => (differences = !differences)}
        >
          {m.status.differences()}
        </button>
      {/if}
      {@render children()}
    {/if}
  </div>
{/if}
{#if asksAfresh}
  <AfreshDialog
    {runner}
    plan={() => comparer.planned(comparer.agent, true)}
    onrun={() => comparer.start(true)}
    onclose={() => (asksAfresh = false)}
  />
{/if}

<style>
  .status {
    gap: 0.2rem 0.8rem;
    margin-block: -0.2rem;
  }
  .repeats {
    gap: 0.2rem;
  }
  .repeats span {
    margin-right: 0.3rem;
  }
  .status > :global(.button) {
    padding-block: 0.2rem;
  }
  .differences[aria-pressed='true'] {
    border-color: var(--ink);
  }
  .repeats [aria-pressed='true'] {
    border-color: var(--line-strong);
    background: var(--panel);
    color: var(--ink);
  }
</style>
