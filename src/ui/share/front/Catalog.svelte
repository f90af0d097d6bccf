<script lang="ts">
  import common from '#messages/common';
  import m from '#messages/front';
  import { startOf, type Row } from './front';

  const { skills, room }: { skills: readonly Row[]; room: number } = $props();
  const UNFOLDED = 6;
  /** In characters. The specification allows a description this much. */
  const LONGEST = 1024;

  /** Descriptions get shorter as the rows get more, and past a point the last rows are left out. */
  const shown = $derived(skills.slice(0, Math.max(UNFOLDED, room / 20)));
  const each = $derived(Math.min(LONGEST, Math.max(80, (4 * room) / shown.length)));
  const start = (text: string): string => startOf(text, each);
</script>

{#snippet list(rows: readonly Row[])}
  <ul>
    {#each rows as { name, description, tokens }, index (index)}
      <li>
        <b>{start(name)}</b>
        {#if tokens !== undefined}<span class="fine">{common.tokens({ count: tokens })}</span>{/if}
        <p class="quiet brief">{start(description)}</p>
      </li>
    {/each}
  </ul>
{/snippet}

<section class="catalog">
  <h2>{m.catalog.title({ count: skills.length })}</h2>
  {@render list(shown.slice(0, UNFOLDED))}
  {#if skills.length > UNFOLDED}
    <details>
      <summary>{m.catalog.more({ count: skills.length - UNFOLDED })}</summary>
      {@render list(shown.slice(UNFOLDED))}
      {#if shown.length < skills.length}
        <p class="fine">{m.catalog.inDownload({ count: skills.length - shown.length })}</p>
      {/if}
    </details>
  {/if}
</section>
