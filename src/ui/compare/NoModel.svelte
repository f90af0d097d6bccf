<!-- With no language model there are no answers, but there may be a recording. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import m from '#messages/compare';
  import { answererOf, columnsOf, type Comparison } from '../../experiments/answers/comparison';
  import { questionOf } from '../../wording/answers';
  import { cellsNamedBy } from '../../workspace/cells';
  import { isForeignRecording, loadRecordings } from '../state/recordings';
  import { awaited } from '../kit/awaited.svelte';
  import { modelName } from '../kit/author';
  import { day, sentences } from '../../messages/format';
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

  const foreign = $derived(first && isForeignRecording(first, workspace.skills.all));

  // With no model, a recording is all that Odds could show. But a skill that was chosen in Odds stays chosen.
  const chosenInOdds = untrack(() => odds);
  $effect(() => {
    if (!odds || !first || comparer.shown || comparer.unsaved) return;
    if (first.skill === comparer.plan.skill || !chosenInOdds) untrack(() => open(first));
  });

  function open(comparison: Comparison): void {
    const named = cellsNamedBy(comparison);
    const cells = recordings.value?.cells.filter(({ id }) => named.includes(id)) ?? [];
    const held = workspace.comparisons.get(comparison.id);
    if (!held) comparer.runner.add(comparison, cells);
    comparer.open(held ?? comparison);
    // A question that is put to several columns is answered by their odds.
    odds ||= !!comparison.odds?.some(({ typed }) => typed);
  }
</script>

{#snippet more()}
  <Menu label={m.noModel.more()}>
    {#each offered as comparison (comparison.id)}
      <MenuItem hint={comparison.cases[0].text} onclick={() => open(comparison)}>
        {questionOf(columnsOf(comparison), comparison.name)}
      </MenuItem>
    {/each}
  </Menu>
{/snippet}

{#if !comparer.shown}
  <div class="callout info row wrap" data-testid="compare-no-model">
    <p>{sentences(m.noModel.noAnswers(), foreign && m.noModel.inEnglish())}</p>
    {#if first}
      <button class="button primary" onclick={() => open(first)}>
        {m.noModel.open({ model: modelName(answererOf(first).id), day: day(first.startedAt) })}
      </button>
    {/if}
    {#if offered.length > 1}{@render more()}{/if}
  </div>
{:else if offered.length > 0}
  {@render more()}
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
