<!-- Whose answers these are, how far they have got, and whatever stands in the way. -->
<script lang="ts">
  import { answererOf } from '../../experiments/answers/comparison';
  import { cellsOf } from '../../experiments/engine/experiment';
  import { usageOfAll } from '../../experiments/engine/spending';
  import { abilitiesOf } from '../../models/abilities';
  import { dailyQuota } from '../../models/presets';
  import { cellsNamedBy } from '../../workspace/cells';
  import { modelName } from '../kit/author';
  import { day, moment, number } from '../../messages/format';
  import RunProgress from '../kit/RunProgress.svelte';
  import { useApp, useDesk } from '../state/app.svelte';
  import { useComparer, type Obstacle } from '../state/compare/comparer.svelte';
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
  }
  let { outlook, repeat, odds, onrepeat, differences = $bindable() }: Props = $props();
  const { connection } = useApp();
  const { workspace } = useDesk();
  const comparer = useComparer();
  const { runner } = comparer;
  const { shown, model, outdated, obstacle } = $derived(comparer);
  const OBSTACLES: Record<Obstacle, string> = {
    'no-skill': 'Choose a skill to compare.',
    'skill-gone': 'A skill of this comparison is switched off or gone. Switch it on, or choose another.',
    'no-prompt': 'Type a prompt to compare the answers to.',
    'no-checks': 'Add a check first: a section earns its tokens when a check breaks without it.',
  };

  const usage = $derived(shown && usageOfAll(cellsOf({ cells: cellsNamedBy(shown) }, workspace.cells)));
  const quota = $derived(dailyQuota(model) ?? Infinity);
  const requests = $derived(outlook.forecast?.requests ?? 0);
  /** Today's skills must not answer beside an earlier day's. */
  const resumable = $derived(!outdated && !shown?.recorded);
</script>

{#if obstacle && !shown?.recorded}<p class="callout warn">{OBSTACLES[obstacle]}</p>{/if}
{#if comparer.behind && !runner.busy}
  <p class="soft">
    What you set up here is kept.
    <button class="link" onclick={() => comparer.useLastRun()}>Compare the last run instead</button>
  </p>
{/if}
{#if requests > quota}
  <p class="callout warn">
    This takes {number(requests)} requests, and the free tier allows {number(quota)} a day.
  </p>
{/if}
{#if shown && (resumable || runner.busy)}
  <RunProgress
    {runner}
    experiment={shown}
    terse={!comparer.studying && shown.repeats === 1}
    onconnect={() => (connection.open = true)}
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
          {answered < total ? `${answered} of ${total} answered…` : 'Working…'}
        {:else if !abilitiesOf(answerer).isLanguageModel}
          <span class="tag warn">Scripted example</span> No model wrote this.
        {:else if shown.recorded}
          <span class="tag info">Recorded{shown.recorded === 'shared' ? ' by the sharer' : ''}</span>
          On {day(shown.startedAt)}, with <span title={answerer.id}>{modelName(answerer.id)}</span>.
        {:else}
          {answerer.id} · {moment(
            shown.startedAt,
          )}{#if usage}{` · reported ${describeUsage(usage, answerer)}`}{/if}
        {/if}
      </p>
      {#if outdated}
        <p data-testid="compare-outdated">
          <span class="tag warn">Out of date</span>
          {outdated === 'prompt'
            ? 'These answer an earlier prompt.'
            : 'The skills or the settings have changed since.'}
        </p>
      {:else if !runner.busy && !shown.recorded && !obstacle && comparer.canAnswer}
        <button
          class="link"
          title="Sends every request again, for new answers"
          onclick={() => comparer.start(outlook.cap, true)}
        >
          Ask afresh
        </button>
      {/if}
      <span class="grow"></span>
      {#if shown.repeats > 1 && !comparer.studying}
        <div class="repeats row wrap" role="group" aria-label="Repeat shown">
          <span class="soft">Repeat</span>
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
          Show differences
        </button>
      {/if}
    {/if}
  </div>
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
  .differences {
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
