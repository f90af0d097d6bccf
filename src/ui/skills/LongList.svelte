<!-- Only the rows in view, for a list too long to draw whole. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { VList, type VListHandle } from 'virtua/svelte';

  const {
    ids,
    selected,
    row,
  }: { ids: readonly string[]; selected: string | undefined; row: Snippet<[string]> } = $props();
  let list: VListHandle | undefined = $state();

  $effect(() => {
    const index = ids.indexOf(selected ?? '');
    if (index >= 0) list?.scrollToIndex(index, { align: 'nearest' });
  });
</script>

<VList bind:this={list} data={ids} getKey={(id) => id}>
  {#snippet children(id)}{@render row(id)}{/snippet}
</VList>
