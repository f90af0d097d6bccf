<!-- In a dialog that starts a run: the cap that it will run under. -->
<script lang="ts">
  import m from '#messages/spending';
  import CapField from './CapField.svelte';
  import type { Quote, Running } from './running';

  const { runner, quote }: { runner: Pick<Running<never>, 'setCap'>; quote: Quote | null } = $props();
</script>

{#if quote?.cap}
  <CapField cap={quote.cap} onchange={(cap) => runner.setCap(cap)} />
  {#if (quote[quote.cap.unit] ?? 0) > quote.cap.amount}<p class="callout warn small">{m.overCap()}</p>{/if}
{/if}
