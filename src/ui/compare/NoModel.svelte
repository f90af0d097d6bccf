<!-- With no language model there are no answers, but there may be a recording. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { answererOf, columnsOf, type Comparison } from '../../experiments/answers/comparison';
  import { questionOf } from '../../wording/answers';
  import { cellsNamedBy } from '../../workspace/cells';
  import { loadRecordings } from '../state/recordings';
  import { awaited } from '../kit/awaited.svelte';
  import { modelName } from '../kit/author';
  import { day } from '../../messages/format';
  import Menu from '../kit/Menu.svelte';
  import MenuItem from '../kit/MenuItem.svelte';
  import { useDesk } from '../state/app.svelte';
  import { useComparer } from '../state/compare/comparer.svelte';

  let { odds = $bindable() }: { odds: boolean } = $props();
  const { workspace } = useDesk();
  const comparer = useComparer();
  const recordings = awaited(loadRecordings);
  const offered = $derived(
    recordings.value?.comparisons.filter(
      ({ id, skill }) => id !== comparer.shown?.id && workspace.skills.get(skill)?.sample,
    ) ?? [],
  );
  const first = $derived(offered.find(({ skill }) => skill === comparer.plan.skill) ?? offered[0]);

  // With no model, a recording is all that Odds could show.
  $effect(() => {
    if (odds && first && !comparer.shown) untrack(() => open(first));
  });

  function open(comparison: Comparison): void {
    const named = cellsNamedBy(comparison);
    const cells = recordings.value?.cells.filter(({ id }) => named.includes(id)) ?? [];
    const held = workspace.comparisons.get(comparison.id);
    if (!held) comparer.runner.add(comparison, cells);
    comparer.show(held ?? comparison);
    // A question that is put to several columns is answered by their odds.
    odds ||= !!comparison.odds?.some(({ typed }) => typed);
  }
</script>

{#if !comparer.shown || (comparer.shown.recorded === 'sample' && offered.length > 0)}
  <div class="callout info row wrap" data-testid="compare-no-model">
    <p>
      {#if comparer.shown}
        Connect a model to compare your own prompts.
      {:else}
        A matcher is not a language model, and writes no answers. The bars show what each column would send.
      {/if}
    </p>
    {#if first && !comparer.shown}
      <button class="button" onclick={() => open(first)}>
        Open a recording: {modelName(answererOf(first).id)}, {day(first.startedAt)}
      </button>
    {/if}
    {#if offered.length > (comparer.shown ? 0 : 1)}
      <Menu label="More recordings">
        {#each offered as comparison (comparison.id)}
          <MenuItem hint={comparison.cases[0].text} onclick={() => open(comparison)}>
            {questionOf(columnsOf(comparison), comparison.name)}
          </MenuItem>
        {/each}
      </Menu>
    {/if}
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
