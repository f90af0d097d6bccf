<script lang="ts">
  import { VList } from 'virtua/svelte';
  import m from '#messages/budget-details';
  import type { TokenSpan } from '../../tokens/counter';
  import { toBlocks, totalsOf } from './blocks';
  import Rich from '../kit/Rich.svelte';

  const { spans }: { spans: TokenSpan[] } = $props();

  const blocks = $derived(toBlocks(spans));
  const { tokens, characters } = $derived(totalsOf(spans));
</script>

{#snippet drawn(block: TokenSpan[])}
  <div class="block">
    {#each block as span, index (index)}
      <wbr /><span class="token" data-tokens={span.tokens > 1 ? span.tokens : undefined}>
        {span.text.replace(/\r?\n/g, '↵\n')}
      </span>
    {/each}
  </div>
{/snippet}

<div class="token-view">
  {#if tokens === 0}
    <p>{m.tokens.none()}</p>
  {:else}
    <p><Rich text={m.tokens.density({ characters: (characters / tokens).toFixed(1) })} /></p>
    {#if blocks.length === 1}
      <!-- svelte-ignore a11y_no_noninteractive_tabindex (a scrolling region must be reachable by keyboard) -->
      <div class="short" role="group" aria-label={m.tokens.label()} tabindex={0}>{@render drawn(spans)}</div>
    {:else}
      <VList
        data={blocks}
        style="height: var(--height); overflow-x: auto"
        role="group"
        aria-label={m.tokens.label()}
        tabindex={0}
      >
        {#snippet children(block)}{@render drawn(block)}{/snippet}
      </VList>
    {/if}
    {#if tokens > spans.length}
      <p>{m.tokens.raised()}</p>
    {/if}
  {/if}
</div>

<style>
  .token-view {
    --height: 50vh;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.6em;
  }
  p {
    color: var(--soft);
  }
  p :global(b) {
    color: var(--ink);
  }

  .short {
    max-height: var(--height);
    overflow: auto;
  }
  .block {
    color: var(--ink);
    font: 0.92em / 1.8 var(--mono);
    /* A ligature would hide what a token holds. */
    font-variant-ligatures: none;
    tab-size: 4;
  }
  /* The rule at the start of each token marks the boundary without colour. */
  .token {
    /* Lines wrap between tokens, so a token stays with its leading space. */
    white-space: pre;
    padding: 1px 1px 1px 2px;
    border-left: 1px solid var(--soft);
    background: var(--l1-tint);
  }
  .token:nth-of-type(4n + 2) {
    background: var(--l2-tint);
  }
  .token:nth-of-type(4n + 3) {
    background: var(--l3-tint);
  }
  .token:nth-of-type(4n) {
    background: var(--talk-tint);
  }
  .token[data-tokens]::after {
    content: attr(data-tokens);
    font-size: 0.7em;
    line-height: 0;
    vertical-align: super;
  }
</style>
