<!-- The likeliest words at one place, on two sides. Each heading chooses its side's column. -->
<script lang="ts">
  import m from '#messages/odds-view';
  import type { Sides } from '../../../experiments/odds/contrast';
  import { tokenText } from '../../../wording/odds';
  import OddsBar from './OddsBar.svelte';
  import type { OddsColumn, Scorer } from './scorer.svelte';

  const { scorer, columns }: { scorer: Scorer; columns: readonly OddsColumn[] } = $props();
</script>

{#snippet heading(side: keyof Sides)}
  <th>
    {#if columns.length > 2}
      <select
        aria-label={m.side[side]()}
        value={scorer.sides[side]}
        onchange={({ currentTarget }) => scorer.setSide(side, Number(currentTarget.value))}
      >
        {#each columns as { title }, column (column)}<option value={column}>{title}</option>{/each}
      </select>
    {:else}
      {columns[scorer.sides[side]]?.title}
    {/if}
  </th>
{/snippet}

<table>
  <thead>
    <tr>
      <th class="word">{m.nextWord()}</th>
      {@render heading('without')}
      {@render heading('with')}
    </tr>
  </thead>
  <tbody>
    {#each scorer.rows as row (row.word)}
      <tr
        data-testid="odds-token"
        data-token={row.word}
        data-without={row.without.odds}
        data-with={row.with.odds}
        class={{ focus: row.word === scorer.focus?.word }}
      >
        <th scope="row" class="mono">{tokenText(row.word)}</th>
        <td><OddsBar chance={row.without} tone="plain" /></td>
        <td><OddsBar chance={row.with} tone="body" /></td>
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    table-layout: fixed;
  }
  .word {
    width: 22%;
  }
  select {
    max-width: 100%;
  }
  tbody th {
    font-size: 1rem;
    font-weight: 400;
    overflow-wrap: anywhere;
  }
  .focus th {
    font-weight: 700;
  }
  @media (width < 700px) {
    th,
    td {
      padding-inline: 0.3rem;
    }
  }
</style>
