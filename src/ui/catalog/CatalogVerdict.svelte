<!-- The verdict on all edits, with the prompts that a bare total would hide. -->
<script lang="ts">
  import { firstModel } from '../../experiments/picks/experiment';
  import { heldOut, summarise, type PromptResult } from '../../experiments/picks/score';
  import { adviceOn } from '../../experiments/picks/verdict';
  import { describeAdvice, describeTests, modelName } from '../../wording/trials';
  import { number, plural } from '../../messages/format';
  import type { Audit } from './audit.svelte';
  import Outcome from './Outcome.svelte';
  import PromptList from './PromptList.svelte';

  const { audit, onprompts }: { audit: Audit; onprompts: () => void } = $props();
  const { shown, verdict, overall, results, tokens } = $derived(audit);
  const judges = $derived(heldOut(results));
  const at = (indexes: readonly number[]): PromptResult[] => indexes.flatMap((index) => results[index] ?? []);
</script>

{#if audit.variant && shown && verdict && overall}
  {const advice = $derived(adviceOn(verdict))}
  <div class="callout stack">
    <Outcome
      {verdict}
      {tokens}
      right={[0, 1].map((variant) => summarise(judges, variant, null).right)}
      chosenOn={results.length - judges.length}
    />
    {#if advice && advice.kind !== 'no-lead'}
      <p>
        A is the catalog before your changes, and B after. <b>{describeAdvice(advice)}</b>
        <button class="link" onclick={onprompts}>Add prompts</button>
      </p>
    {/if}
    {#if audit.outdated}<p><b>The catalog has changed since this model checked it.</b></p>{/if}
    <p class="soft">
      {modelName(firstModel(shown))}.{#if !audit.byModel}&nbsp;Confirm it with “Check with a model”.{/if}
    </p>
    <details class="soft small">
      <summary>Details</summary>
      <p>
        A is the catalog before your changes, and B after. {describeTests(verdict)} A description that was written
        with these prompts in sight does better on them than it will on new ones.
      </p>
    </details>
  </div>
  {#if overall.gained.length + overall.lost.length > 0}
    <details>
      <summary>
        <b>
          Of all {plural(results.length, 'prompt')}, {number(overall.gained.length)} gained and {number(
            overall.lost.length,
          )} lost
        </b>
      </summary>
      <div class="sides">
        <PromptList title="Gained" results={at(overall.gained)} variant={0} tense="past" />
        <PromptList title="Lost" results={at(overall.lost)} variant={1} />
      </div>
    </details>
  {/if}
{/if}

<style>
  .stack {
    gap: 0.3rem;
  }
  .sides {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(20rem, 100%), 1fr));
    gap: 1rem 2rem;
    margin-top: 0.6rem;
  }
</style>
