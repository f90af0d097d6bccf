<!-- In a run with several skills: which of them wrote each scratch file, and which read it. -->
<script lang="ts">
  import m from '#messages/conversation';
  import type { RunEvent } from '../../agent/events';
  import { handOversOf } from '../../agent/hand-overs';
  import { handOverText } from '../../wording/needs';

  const { events }: { events: readonly RunEvent[] } = $props();
  const handOvers = $derived(handOversOf(events));
</script>

{#if handOvers.length > 0}
  <ul aria-label={m.handOvers.label()}>
    {#each handOvers as handOver (handOver.path)}
      <li data-testid="hand-over">
        <code>scratch/{handOver.path}</code>
        <span class="soft">{handOverText(handOver)}</span>
        {#if handOver.missed}<span class="tag warn">{m.handOvers.missed()}</span>{/if}
      </li>
    {/each}
  </ul>
{/if}

<style>
  ul {
    padding: 0;
    list-style: none;
    overflow-wrap: anywhere;
  }
</style>
