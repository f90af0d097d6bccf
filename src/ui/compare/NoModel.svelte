<!-- With no language model there are no answers, but there may be a recording. -->
<script lang="ts">
  import { answererOf, type Comparison } from '../../experiments/answers/comparison';
  import { abilitiesOf } from '../../models/abilities';
  import { cellsNamedBy } from '../../workspace/cells';
  import { loadRecordings } from '../state/recordings';
  import { awaited } from '../kit/awaited.svelte';
  import { day } from '../kit/format';
  import { useDesk } from '../state/app.svelte';
  import { useComparer } from '../state/compare/comparer.svelte';

  const { workspace } = useDesk();
  const comparer = useComparer();
  const recordings = awaited(loadRecordings);
  const offered = $derived(
    recordings.value?.comparisons.filter(
      ({ id, skill }) => id !== comparer.shown?.id && workspace.skills.get(skill)?.sample,
    ) ?? [],
  );

  function open(comparison: Comparison): void {
    const named = cellsNamedBy(comparison);
    const cells = recordings.value?.cells.filter(({ id }) => named.includes(id)) ?? [];
    const held = workspace.comparisons.get(comparison.id);
    if (!held) comparer.runner.add(comparison, cells);
    comparer.show(held ?? comparison);
  }
</script>

{#if !comparer.shown || (comparer.shown.recorded === 'sample' && offered.length > 0)}
  <div class="callout info row wrap" data-testid="compare-no-model">
    <p>
      {#if comparer.shown}
        Connect a model to compare your own prompts.
      {:else}
        The keyword matcher is not a language model, and writes no answers. The bars show what each column
        would send.
      {/if}
    </p>
    {#each offered as comparison (comparison.id)}
      {const model = $derived(answererOf(comparison))}
      <button class="button" onclick={() => open(comparison)}>
        {abilitiesOf(model).isLanguageModel
          ? `Open a recording: ${model.id}, ${day(comparison.startedAt)}`
          : 'Open a scripted example'}
      </button>
    {/each}
  </div>
{/if}

<style>
  p {
    flex: 1 1 20rem;
  }
  button {
    max-width: 100%;
    white-space: normal;
  }
</style>
