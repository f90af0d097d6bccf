<!-- With no language model there are no answers, but there may be a recording. -->
<script lang="ts">
  import { loadRecordings } from '../state/recordings';
  import { awaited } from '../kit/awaited.svelte';
  import { day } from '../kit/format';
  import { useDesk } from '../state/app.svelte';
  import { Comparer } from './comparer.svelte';

  const desk = useDesk();
  const comparer = desk.part(Comparer);
  const recordings = awaited(loadRecordings);
  const offered = $derived(
    recordings.value?.comparisons.filter(
      ({ id, skill }) => id !== comparer.shown?.id && desk.workspace.skills.get(skill)?.sample,
    ) ?? [],
  );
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
      {const { model, startedAt } = $derived(comparison)}
      <button class="button" onclick={() => comparer.show(comparison)}>
        {model.kind === 'scripted'
          ? 'Open a scripted example'
          : `Open a recording: ${model.id}, ${day(startedAt)}`}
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
