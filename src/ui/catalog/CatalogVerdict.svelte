<!-- The verdict on all edits, with the prompts that a bare total would hide. -->
<script lang="ts">
  import m from '#messages/catalog';
  import common from '#messages/common';
  import { sentences } from '../../messages/format';
  import { firstModel } from '../../experiments/picks/experiment';
  import { heldOut, summarise, type PromptResult } from '../../experiments/picks/score';
  import { adviceOn } from '../../experiments/picks/verdict';
  import { describeAdvice, describeTests, describeUncompared, modelName } from '../../wording/trials';
  import type { Audit } from './audit.svelte';
  import Outcome from './Outcome.svelte';
  import PromptList from './PromptList.svelte';

  const { audit, onprompts }: { audit: Audit; onprompts: () => void } = $props();
  const { shown, verdict, overall, results, compared, tokens } = $derived(audit);
  const judges = $derived(heldOut(compared));
  const at = (indexes: readonly number[]): PromptResult[] => indexes.flatMap((index) => results[index] ?? []);
</script>

{#if audit.variant && shown && verdict && overall}
  {const advice = $derived(adviceOn(verdict))}
  <div class="callout stack">
    <Outcome
      {verdict}
      {tokens}
      right={[0, 1].map((variant) => summarise(judges, variant, null).right)}
      chosenOn={compared.length - judges.length}
    />
    {#if advice && advice.kind !== 'no-lead'}
      <p>
        {sentences(m.verdict.letters(), describeAdvice(advice))}
        <button class="link" onclick={onprompts}>{m.verdict.addPrompts()}</button>
      </p>
    {/if}
    {#if audit.outdated}<p><b>{m.outdated()}</b></p>{/if}
    <p class="soft">
      {sentences(
        describeUncompared(results.length - compared.length),
        m.verdict.by({ model: modelName(firstModel(shown)) }),
        !audit.byModel && m.verdict.confirm(),
      )}
    </p>
    <details class="soft small">
      <summary>{common.details()}</summary>
      <p>
        {sentences(m.verdict.letters(), describeTests(verdict), m.verdict.inSight())}
      </p>
    </details>
  </div>
  {#if overall.gained.length + overall.lost.length > 0}
    <details>
      <summary>
        <b>
          {m.verdict.overall({
            count: compared.length,
            gained: overall.gained.length,
            lost: overall.lost.length,
          })}
        </b>
      </summary>
      <div class="sides">
        <PromptList title={m.verdict.gained()} results={at(overall.gained)} variant={0} tense="past" />
        <PromptList title={m.verdict.lost()} results={at(overall.lost)} variant={1} />
      </div>
    </details>
  {/if}
{:else if audit.variant && results.length > 0 && compared.length === 0}
  <p class="callout">
    {describeUncompared(results.length)}
    <button class="link" onclick={onprompts}>{m.verdict.addPrompts()}</button>
  </p>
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
