<!-- What made a batch's results and, one click away, exactly what was run. -->
<script lang="ts">
  import { costOf } from '../../../models/cost';
  import { wordingsOf } from '../../../experiments/plan';
  import type { Batch, Trial } from '../../../experiments/records';
  import { usageOfAll } from '../../../experiments/spending';
  import { letter } from '../../../experiments/wording';
  import { money, number, plural } from '../../kit/format';
  import { sourceOf, titleOf } from './batch-label';

  const {
    batch,
    trials,
    prefix = '',
  }: { batch: Batch; trials: readonly Trial[]; prefix?: string } = $props();

  const usage = $derived(usageOfAll(trials));
  const cost = $derived(costOf(usage, batch.model.price));
  const labelled = $derived(batch.prompts.filter(({ modelLabelled }) => modelLabelled).length);
  const heldOut = $derived(batch.variants.some(({ trainedOn }) => trainedOn));
</script>

<details class="soft small">
  <summary>
    {prefix}{sourceOf(batch)} · {plural(
      batch.prompts.length,
      heldOut ? 'held-out prompt' : 'prompt',
    )}{#if labelled > 0},
      {labelled < batch.prompts.length ? number(labelled) : ''} model-labelled{/if}
  </summary>
  <p>
    {titleOf(batch)}: {plural(batch.cards.length, 'skill')}, {plural(batch.repeats, 'repeat')}, seed {batch.seed}.
    {#if usage}
      The provider reported {number(usage.input)} tokens in ({number(usage.cachedInput)} cached) and {number(
        usage.output,
      )} out{cost ? `: ${money(cost)}` : ''}.
    {/if}
  </p>
  {#each wordingsOf(batch) as { variant, name, description }, index (index)}
    <p><b>{letter(variant)}</b> {name}: {description}</p>
  {/each}
</details>

<style>
  p {
    margin: 0.3rem 0 0 1rem;
    overflow-wrap: anywhere;
  }
</style>
