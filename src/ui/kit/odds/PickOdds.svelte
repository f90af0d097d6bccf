<script lang="ts">
  import m from '#messages/odds';
  import type { PickOdds } from '../../../models/model';
  import OddsBar from './OddsBar.svelte';

  const { odds }: { odds: readonly PickOdds[] } = $props();
  const CARDS = 3;
  const shown = $derived(odds.filter(({ name }, rank) => rank < CARDS || name === null));
</script>

<div class="odds small" data-testid="pick-odds">
  <p class="soft">{m.ofCards()}</p>
  {#each shown as { name, ...chance }, rank (rank)}
    <span class={['clip', { soft: name === null }]} data-skill={name} data-odds={chance.odds}>
      {name ?? m.none()}
    </span>
    <OddsBar {chance} tone="catalog" />
  {/each}
</div>

<style>
  .odds {
    display: grid;
    grid-template-columns: fit-content(45%) minmax(0, 14rem);
    gap: 0.15rem 0.6rem;
    align-items: center;
    padding: 0.5rem 0 0.5rem 2rem;
  }
  p {
    grid-column: 1 / -1;
  }
</style>
