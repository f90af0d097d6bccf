<script lang="ts">
  import { newBatch, sortPrompts } from '../../../experiments/batch';
  import { MOST_REPEATS } from '../../../experiments/limits';
  import { trialCount } from '../../../experiments/plan';
  import { obstacleTo, warningsAbout } from '../../../experiments/warnings';
  import { awaited } from '../../kit/awaited.svelte';
  import { plural } from '../../kit/format';
  import { useDesk } from '../../state/app.svelte';
  import { describeCost } from '../cost';
  import { PromptSets } from '../prompts/prompt-sets.svelte';
  import { Runner } from '../runner.svelte';
  import { Setup } from './setup.svelte';

  const desk = useDesk();
  const [setup, sets, runner] = [desk.part(Setup), desk.part(PromptSets), desk.part(Runner)];

  const described = $derived(setup.describe());
  const batch = $derived(newBatch(described, 0));
  const perTrial = awaited(() => setup.estimate(batch));
  const cap = $derived(perTrial.value && setup.capFor(batch, perTrial.value));
  const obstacle = $derived(obstacleTo(batch));
  const warnings = $derived(
    obstacle ? [] : warningsAbout({ ...batch, cap }, sortPrompts(described), perTrial.value),
  );

  /** The spending cap's field is in thousands of tokens, or in dollars. */
  const step = $derived(cap?.unit === 'tokens' ? 1000 : 1);

  function setCap(amount: number): void {
    setup.cap = cap && amount > 0 ? { unit: cap.unit, amount: amount * step } : null;
  }

  function onclick({ detail }: MouseEvent): void {
    // The second click of a double click would stop what the first began.
    if (detail > 1) return;
    if (runner.busy) runner.stop();
    else void runner.run(setup.freeze());
  }
</script>

<div class="box field">
  {#each warnings as warning (warning)}<p class="callout warn small">{warning}</p>{/each}
  {#if obstacle && !sets.busy}<p class="callout small">{obstacle}</p>{/if}
  <div class="row wrap sum">
    <span>
      {plural(batch.prompts.length, 'prompt')} ×{batch.variants.length > 1
        ? ` ${plural(batch.variants.length, batch.kind === 'growth' ? 'size' : 'variant')} ×`
        : ''}
    </span>
    <select aria-label="Repeats" bind:value={setup.repeats}>
      {#each { length: MOST_REPEATS }, index (index)}<option value={index + 1}>
          {plural(index + 1, 'repeat')}
        </option>{/each}
    </select>
    {#if cap}
      <label class="cap soft">
        Spending cap{cap.unit === 'dollars' ? ' $' : ''}
        <input
          type="number"
          min="0"
          step="any"
          value={cap.amount / step}
          onchange={({ currentTarget }) => setCap(currentTarget.valueAsNumber)}
        />
        {cap.unit === 'tokens' ? 'k tokens' : ''}
      </label>
    {/if}
  </div>
  <button
    class={['button run', !runner.busy && 'primary']}
    data-testid={runner.busy ? 'stop-trials' : 'run-trials'}
    disabled={!runner.busy && (obstacle !== null || sets.busy)}
    {onclick}
  >
    {#if runner.busy}
      <b>Stop</b><span class="small">Finished trials are kept</span>
    {:else}
      <b>Run trials</b><span class="small">
        {describeCost(trialCount(batch), perTrial.value, batch.model)}
      </span>
    {/if}
  </button>
</div>

<style>
  .box {
    gap: 0.5rem;
    margin-top: auto;
    padding: 0.7rem 1.1rem 1rem;
    border-top: 1px solid var(--line);
    background: var(--panel);
  }
  @media (height >= 700px) {
    .box {
      position: sticky;
      bottom: 0;
    }
  }
  /* On a short screen there is room to keep only the button in view. */
  @media (height < 700px) {
    .box {
      display: contents;
    }
    .box > * {
      margin: 0 1.1rem 0.5rem;
    }
    .run {
      position: sticky;
      bottom: 0.5rem;
      flex: none;
      box-shadow: 0 0 0 0.5rem var(--panel);
    }
  }
  .callout {
    padding: 0.4rem 0.7rem;
  }
  .sum {
    gap: 0.3rem 0.4rem;
  }
  .cap {
    margin-left: auto;
  }
  select,
  input {
    padding: 0.15rem 0.3rem;
    color: var(--ink);
  }
  input {
    width: 4.6rem;
  }
  .run {
    flex-direction: column;
    gap: 0;
    font-weight: 400;
    text-align: center;
    white-space: normal;
  }
</style>
