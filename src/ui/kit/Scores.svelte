<script lang="ts">
  import m from '#messages/scores';
  import { series } from '../../messages/format';
  import type { Score } from '../../models/model';

  const { scores, routed = false }: { scores: readonly Score[]; routed?: boolean } = $props();
  const byMeaning = $derived(scores.some(({ meaning }) => meaning !== undefined));

  const best = $derived(
    scores.filter(({ matched, against }) => byMeaning || matched.length + against.length > 0).slice(0, 4),
  );
  const top = $derived(Math.max(...best.map(({ score }) => score), 0.01));
  const heading = $derived.by(() => {
    if (best.length === 0) return routed ? m.routedNoMatch() : m.noMatch();
    return (routed ? m.routed : m.scored)[byMeaning ? 'meaning' : 'keywords']();
  });
</script>

<div class="scores small" data-testid="scores">
  <p class="soft">{heading}</p>
  {#each best as { name, score, meaning, matched, against }, index (index)}
    <span class="clip">{name}</span>
    <span class="track"><i style:width="{(100 * Math.max(0, score)) / top}%"></i></span>
    <span>{score.toFixed(1)}</span>
    {const words = $derived(
      series([
        ...(meaning === undefined ? [] : [m.meaning({ score: meaning.toFixed(1) })]),
        ...matched,
        ...against.map((word) => m.against({ word })),
      ]),
    )}
    <span class="soft clip" title={words}>{words}</span>
  {/each}
</div>

<style>
  .scores {
    display: grid;
    grid-template-columns: fit-content(40%) 3rem auto minmax(0, 1fr);
    gap: 0.15rem 0.6rem;
    align-items: center;
    padding: 0.5rem 0 0.5rem 2rem;
  }
  p {
    grid-column: 1 / -1;
  }
  i {
    display: block;
    height: 0.4rem;
    border-radius: 1rem;
    background: var(--l1);
  }
</style>
