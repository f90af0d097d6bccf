<!-- One word's odds in each column: one figure for each way of giving the skill. -->
<script lang="ts">
  import m from '#messages/odds-view';
  import { lacksBody } from '../../../experiments/odds/columns';
  import { chanceAt } from '../../../experiments/odds/contrast';
  import { tokenText } from '../../../wording/odds';
  import Rich from '../Rich.svelte';
  import OddsBar from './OddsBar.svelte';
  import type { OddsColumn, Scorer } from './scorer.svelte';

  const { scorer, columns, word }: { scorer: Scorer; columns: readonly OddsColumn[]; word: string } =
    $props();
  const chances = $derived(columns.map((_, column) => chanceAt(scorer.scored, column, scorer.at, word)));
  const open = $derived(columns.some(({ peek }, column) => peek && !chances[column]));
</script>

{#if chances.filter(Boolean).length > 2}
  <table>
    <thead>
      <tr><th>{m.column()}</th><th><Rich text={m.here({ word: tokenText(word) })} /></th></tr>
    </thead>
    <tbody>
      {#each columns as { title, body }, column (column)}
        {const chance = $derived(chances[column])}
        <tr data-testid="odds-column" data-odds={chance?.odds}>
          <th scope="row">{title}</th>
          <td>
            {#if chance}<OddsBar {chance} tone={lacksBody({ body }) ? 'plain' : 'body'} />
            {:else}<span class="soft">{m.notScored()}</span>{/if}
          </td>
        </tr>
      {/each}
    </tbody>
  </table>
{/if}
{#if open && !scorer.progress}
  <p>
    <button class="button" onclick={() => scorer.scoreEverywhere()}>
      {scorer.costEverywhere ? m.everywhereFor({ cost: scorer.costEverywhere }) : m.everywhere()}
    </button>
  </p>
{/if}

<style>
  th {
    width: 34%;
  }
  tbody th {
    font-weight: 400;
  }
</style>
