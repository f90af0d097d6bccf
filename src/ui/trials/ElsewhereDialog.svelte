<!-- File out, file in: a batch API or promptfoo makes the requests. -->
<script lang="ts">
  import m from '#messages/trials-elsewhere';
  import { untrack } from 'svelte';
  import { modelsOf } from '../../experiments/engine/experiment';
  import { atBatchPrice, batchApiOf } from '../../experiments/outside/batch-api';
  import { suitsAgents } from '../../experiments/outside/promptfoo/agents';
  import { canHandOver } from '../../experiments/outside/rows';
  import type { PickExperiment } from '../../experiments/picks/experiment';
  import { awaited } from '../kit/awaited.svelte';
  import { describeForecast } from '../kit/cost';
  import Dialog from '../kit/Dialog.svelte';
  import { Elsewhere } from '../state/trials/elsewhere.svelte';
  import { useTrials } from '../state/trials/trials';

  const { experiment, onclose }: { experiment: PickExperiment; onclose: () => void } = $props();
  const trials = useTrials();
  const elsewhere = new Elsewhere(
    trials,
    untrack(() => experiment),
  );
  let picker: HTMLInputElement;

  const models = $derived(modelsOf(elsewhere.experiment));
  const forecast = awaited(() => trials.runner.quote(elsewhere.experiment, models.filter(canHandOver)));
  const open = $derived(forecast.value?.requests ? forecast.value : null);
  const canBatch = $derived(models.some(batchApiOf));
  const canRun = $derived(open !== null && models.some(canHandOver));
  const disabled = $derived(elsewhere.busy || trials.runner.busy);

  const batchHint = $derived.by(() => {
    if (!canBatch) return m.noBatch();
    if (!open) return forecast.value ? m.allAnswered() : '';
    return m.halfPrice({ forecast: describeForecast({ ...open, dollars: atBatchPrice(open.dollars) }) });
  });
  const folderHint = $derived.by(() => {
    if (!suitsAgents(elsewhere.experiment)) return canRun ? m.runsRequests() : m.runsNothing();
    return canRun ? m.runsEither() : m.runsAgents();
  });

  function onchange(): void {
    const files = [...(picker.files ?? [])];
    picker.value = '';
    if (files.length > 0) void elsewhere.read(files);
  }
</script>

<Dialog title={m.title()} {onclose}>
  <div class="ways">
    <h3>{m.download()}</h3>
    <button
      class="button"
      disabled={disabled || !canBatch || !open}
      onclick={() => elsewhere.downloadBatch()}
    >
      {m.batch()}
    </button>
    <p class="soft">{batchHint}</p>
    <button
      class="button"
      disabled={disabled || !(canRun || suitsAgents(elsewhere.experiment))}
      onclick={() => elsewhere.downloadFolder()}
    >
      {m.folder()}
    </button>
    <p class="soft">{folderHint}</p>
    <h3>{m.afterwards()}</h3>
    <button class="button" {disabled} onclick={() => picker.click()}>{m.read()}</button>
    <p class="soft">{m.fills()}</p>
  </div>
  <div role="status">
    {#if elsewhere.busy}
      <progress aria-label={m.working()}></progress>
    {:else if elsewhere.said}
      <div class={['callout field', elsewhere.said.tone]}>
        {#each elsewhere.said.lines as line (line)}<p>{line}</p>{/each}
        {#if elsewhere.said.commands}<pre class="mono small">{elsewhere.said.commands}</pre>{/if}
      </div>
    {/if}
  </div>
  <p class="soft small">{m.noSecrets()}</p>
  <input hidden multiple type="file" data-testid="import-results" bind:this={picker} {onchange} />
</Dialog>

<style>
  .ways {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: 0.7rem 1rem;
    align-items: center;
  }
  h3 {
    grid-column: 1 / -1;
    font-size: 1rem;
    font-weight: 600;
  }
  h3:not(:first-child) {
    margin-top: 0.5rem;
  }
  progress {
    width: 100%;
  }
  pre {
    white-space: pre-wrap;
    overflow-wrap: anywhere;
    user-select: all;
  }
</style>
