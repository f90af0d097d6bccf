<!-- File out, file in: a batch API or promptfoo makes the requests. -->
<script lang="ts">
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

  const forecast = awaited(() => trials.runner.forecast(elsewhere.experiment));
  const open = $derived(forecast.value?.requests ? forecast.value : null);
  const models = $derived(modelsOf(elsewhere.experiment));
  const canBatch = $derived(models.some(batchApiOf));
  const canRun = $derived(open !== null && models.some(canHandOver));
  const disabled = $derived(elsewhere.busy || trials.runner.busy);

  const batchHint = $derived.by(() => {
    if (!canBatch) return 'Needs a trial on a model of OpenAI or Anthropic.';
    if (!open) return forecast.value ? 'Every request is answered.' : '';
    const cost = describeForecast({ ...open, dollars: atBatchPrice(open.dollars) });
    return `Half the price, within 24 hours: ${cost}.`;
  });
  const folderHint = $derived.by(() => {
    if (!suitsAgents(elsewhere.experiment))
      return canRun ? 'Runs the open requests on your machine.' : 'It has no request to run.';
    return canRun
      ? 'Runs the open requests on your machine, or the same prompts on the real Claude Code or Codex.'
      : 'Tries the same prompts on the real Claude Code or Codex.';
  });

  function onchange(): void {
    const files = [...(picker.files ?? [])];
    picker.value = '';
    if (files.length > 0) void elsewhere.read(files);
  }
</script>

<Dialog title="Run elsewhere" {onclose}>
  <div class="ways">
    <h3>1. Download</h3>
    <button
      class="button"
      disabled={disabled || !canBatch || !open}
      onclick={() => elsewhere.downloadBatch()}
    >
      Batch file
    </button>
    <p class="soft">{batchHint}</p>
    <button
      class="button"
      disabled={disabled || !(canRun || suitsAgents(elsewhere.experiment))}
      onclick={() => elsewhere.downloadFolder()}
    >
      promptfoo folder
    </button>
    <p class="soft">{folderHint}</p>
    <h3>2. When it has run</h3>
    <button class="button" {disabled} onclick={() => picker.click()}>Read results…</button>
    <p class="soft">They fill this trial, as if it had run here.</p>
  </div>
  <div role="status">
    {#if elsewhere.busy}
      <progress aria-label="Working"></progress>
    {:else if elsewhere.said}
      <div class={['callout field', elsewhere.said.tone]}>
        {#each elsewhere.said.lines as line (line)}<p>{line}</p>{/each}
        {#if elsewhere.said.commands}<pre class="mono small">{elsewhere.said.commands}</pre>{/if}
      </div>
    {/if}
  </div>
  <p class="soft small">No download holds your key or an address.</p>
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
