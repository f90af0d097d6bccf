<!-- Whose answers these are, how far they have got, and whatever stands in the way. -->
<script lang="ts">
  import { dailyQuota } from '../../models/presets';
  import { sameModel } from '../../experiments/batch';
  import { openSlots, usageOfAnswers } from '../../experiments/compare/comparison';
  import { day, moment, number, plural } from '../kit/format';
  import { useDesk } from '../state/app.svelte';
  import { Comparer } from './comparer.svelte';
  import HistoryMenu from './HistoryMenu.svelte';
  import type { Outlook } from './outlook.svelte';
  import { describeUsage } from './wording';

  interface Props {
    outlook: Outlook;
    repeat: number;
    onrepeat: (repeat: number) => void;
    differences: boolean;
  }
  let { outlook, repeat, onrepeat, differences = $bindable() }: Props = $props();
  const comparer = useDesk().part(Comparer);
  const { runner } = comparer;
  const { shown, model, outdated } = $derived(comparer);

  const usage = $derived(shown && usageOfAnswers(shown.answers));
  const total = $derived(shown ? shown.columns.length * shown.repeats : 0);
  const missing = $derived(shown ? openSlots(shown).length : 0);
  const resumable = $derived(!outdated && !!shown && !shown.recorded && sameModel(shown.model, model));
  const quota = $derived(dailyQuota(model) ?? Infinity);
  const requests = $derived(outlook.forecast ? outlook.forecast.answers + outlook.forecast.verdicts : 0);
</script>

{#if outlook.obstacle && !shown?.recorded}<p class="callout warn">{outlook.obstacle}</p>{/if}
{#if requests > quota}
  <p class="callout warn">
    This takes {number(requests)} requests, and the free tier allows {number(quota)} a day.
  </p>
{/if}
{#if runner.trouble}<p class="callout warn" role="alert">{runner.trouble.message} Trying again.</p>{/if}
{#if comparer.history.length > 0}
  <div class="status row wrap" data-testid="compare-status">
    <HistoryMenu />
    {#if shown}
      <p class="soft" role="status">
        {#if runner.busy}
          {shown.answers.length < total ? `${shown.answers.length} of ${total} answered…` : 'Working…'}
        {:else if shown.model.kind === 'scripted'}
          <span class="tag warn">Scripted example</span> No model wrote this.
        {:else if shown.recorded}
          <span class="tag info">Recorded{shown.recorded === 'shared' ? ' by the sharer' : ''}</span>
          On {day(shown.startedAt)}, with {shown.model.id}.
        {:else}
          {shown.model.id} · {moment(
            shown.startedAt,
          )}{#if usage}{` · reported ${describeUsage(usage, shown.model)}`}{/if}
        {/if}
      </p>
      {#if outdated}
        <p data-testid="compare-outdated">
          <span class="tag warn">Out of date</span>
          {outdated === 'prompt'
            ? 'These answer an earlier prompt.'
            : 'The skills or the settings have changed since.'}
        </p>
      {:else if missing > 0 && resumable && !runner.busy}
        <button class="link" onclick={() => runner.run(shown)}>
          Run the {plural(missing, 'missing answer')}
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
      {#if shown.columns.length > 1 && !comparer.studying}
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
