<script lang="ts">
  import type { Score } from '../../models/model';

  const { scores, routed = false }: { scores: readonly Score[]; routed?: boolean } = $props();
  const byMeaning = $derived(scores.some(({ meaning }) => meaning !== undefined));
  const matcher = $derived(byMeaning ? 'meaning matcher' : 'keyword matcher');
  const who = $derived(routed ? `The router, a ${matcher},` : `The ${matcher}`);
  const best = $derived(
    scores.filter(({ matched, against }) => byMeaning || matched.length + against.length > 0).slice(0, 4),
  );
  const top = $derived(Math.max(...best.map(({ score }) => score), 0.01));
</script>

<div class="scores small" data-testid="scores">
  <p class="soft">{who} {best.length > 0 ? 'scored the cards:' : 'found none of your words in any card.'}</p>
  {#each best as { name, score, meaning, matched, against }, index (index)}
    <span class="clip">{name}</span>
    <span class="track"><i style:width="{(100 * Math.max(0, score)) / top}%"></i></span>
    <span>{score.toFixed(1)}</span>
    {const words = $derived(
      [
        ...(meaning === undefined ? [] : [`meaning ${meaning.toFixed(1)}`]),
        ...matched,
        ...against.map((word) => `not for ${word}`),
      ].join(', '),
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
