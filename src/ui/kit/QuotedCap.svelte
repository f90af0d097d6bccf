<!-- In a dialog that starts a run: the cap that it will run under. -->
<script lang="ts">
  import m from '#messages/spending';
  import CapField from './CapField.svelte';
  import type { Quote, Running } from './running';

  const { runner, quote }: { runner: Pick<Running<never>, 'setCap'>; quote: Quote | null } = $props();
</script>

{#if quote?.cap}
  <div class="field">
    <CapField cap={quote.cap} onchange={(cap) => runner.setCap(cap)} />
    <!-- It keeps its place, so that the button does not move from under the click that ends an edit. -->
    <p class="small" style:visibility={(quote[quote.cap.unit] ?? 0) > quote.cap.amount ? null : 'hidden'}>
      {m.overCap()}
    </p>
  </div>
{/if}

<style>
  p {
    color: var(--warn-text);
  }
</style>
