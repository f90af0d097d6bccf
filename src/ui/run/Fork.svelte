<!-- A forked run: its own bar, and its own timeline one click away. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import m from '#messages/conversation';
  import type { RunEvent } from '../../agent/events';
  import type { Ledger } from '../../agent/ledger';
  import { totalOf } from '../../context/size';
  import MiniBar from '../kit/MiniBar.svelte';
  import { useDesk } from '../state/app.svelte';

  const { events, children }: { events: readonly RunEvent[]; children: Snippet<[Ledger | null]> } = $props();
  const { scales, analysis } = useDesk();
  let open = $state(false);
  // Counted once: a fork is over by the time it is logged.
  const counting = analysis.ask((analyser) => analyser.ledger(events)).catch(() => null);
</script>

{#await counting then ledger}
  {const segments = $derived(ledger?.sizes.findLast((size) => size !== null) ?? [])}
  <div data-testid="fork">
    <MiniBar {segments} scale={scales.current} />
    <details bind:open>
      <summary class="soft">
        {m.result.forkSize({ exact: String(scales.current.exact), count: totalOf(segments, scales.current) })}
      </summary>
      {#if open}{@render children(ledger)}{/if}
    </details>
  </div>
{/await}

<style>
  summary {
    padding-block: 0.3rem;
  }
</style>
