<!-- One trial's reply, and its request rebuilt from the batch. -->
<script lang="ts">
  import { segmentsOf, segmentText } from '../../../context/segments';
  import { describeExpectation } from '../../../experiments/prompts/expectation';
  import type { Batch } from '../../../experiments/records';
  import { lastRequest } from '../../../experiments/request';
  import { OUTCOME_NAMES, type Scored } from '../../../experiments/score';
  import { modelName, variantName } from '../../../experiments/wording';
  import Dialog from '../../kit/Dialog.svelte';
  import { number } from '../../kit/format';
  import RequestJson from '../../kit/RequestJson.svelte';
  import Scores from '../../kit/Scores.svelte';

  const { batch, scored, onclose }: { batch: Batch; scored: Scored; onclose: () => void } = $props();

  let raw = $state(false);

  const { trial, outcome, loaded } = $derived(scored);
  const prompt = $derived(batch.prompts[trial.prompt]);
  const request = $derived(lastRequest(batch, trial));
  const reply = $derived(trial.messages.at(-1));
  const name = $derived(variantName(batch.variants[trial.variant] ?? { edits: [] }, trial.variant));
</script>

<Dialog title="{name}, repeat {trial.repeat + 1}: {OUTCOME_NAMES[outcome]}" width="52rem" {onclose}>
  {#if prompt}
    <p class="callout good">{prompt.text}</p>
    <p>
      Expected <b>{describeExpectation(prompt.expect)}</b>.{#if !trial.failure}&nbsp;Loaded <b>
          {loaded.join(', ') || 'no skill'}
        </b>.{/if}
    </p>
  {/if}

  <h3>Reply <span class="soft">{modelName(batch.model)}</span></h3>
  {#if trial.failure}<p class="callout bad">{trial.failure.message} {trial.failure.nextStep}</p>{/if}
  {#if trial.note}<p class="callout">{trial.note}</p>{/if}
  {#each reply?.role === 'assistant' ? reply.parts : [] as part, index (index)}
    <pre class={{ soft: part.type === 'reasoning' }}>{part.type === 'call'
        ? `${part.tool}(${part.malformed ?? JSON.stringify(part.input)})`
        : part.text}</pre>
  {/each}
  {#if trial.scores}<Scores scores={trial.scores} who="It" />{/if}
  {#if trial.usage}
    <p class="soft small">
      The provider reported {number(trial.usage.input)} tokens in ({number(trial.usage.cachedInput)} cached) and
      {number(trial.usage.output)} out.
    </p>
  {/if}

  <div class="row">
    <h3 class="grow">Request</h3>
    <button class="button" aria-pressed={raw} onclick={() => (raw = !raw)}>Raw JSON</button>
  </div>
  {#if raw}
    <RequestJson context={request} model={batch.model} />
  {:else}
    {#each segmentsOf(request) as segment, index (index)}
      <details data-tone={segment.layer} open={segment.layer !== 'system'}>
        <summary>{segment.label}</summary>
        <pre>{segmentText(segment)}</pre>
      </details>
    {/each}
  {/if}
</Dialog>

<style>
  h3 span {
    margin-left: 0.4rem;
    font-weight: 400;
  }
  details {
    padding-left: 0.8rem;
    border-left: 4px solid var(--fill);
  }
  .good {
    white-space: pre-wrap;
  }
</style>
