<!-- The editor on phones, and wherever Monaco has not arrived. -->
<script lang="ts">
  import m from '#messages/editor';
  import type { Span } from '../../skills/yaml-block';
  import Lens from './Lens.svelte';
  import type { OpenFile } from './open-file.svelte';

  let { open, composing = $bindable() }: { open: OpenFile; composing: boolean } = $props();
  let area: HTMLTextAreaElement | undefined = $state();

  const card = $derived(open.facts?.card);

  /** Null unless the user is working here. */
  export function selection(): Span | null {
    return area && area === document.activeElement
      ? { start: area.selectionStart, end: area.selectionEnd }
      : null;
  }

  $effect(() => {
    if (!open.target || !area) return;
    // Gaining the focus scrolls to a cursor, but not to a selection.
    area.blur();
    area.setSelectionRange(open.target.start, open.target.start);
    area.focus();
    area.setSelectionRange(open.target.start, open.target.end);
    open.target = null;
  });
</script>

<div class="lenses">
  {#if open.isEntry}
    <Lens {open} layer="catalog" />
    {#if card?.fate === 'cut'}<p class="soft small">
        {m.seenUpTo({ end: [...card.description].slice(-40).join('') })}
      </p>{/if}
    <Lens {open} layer="body" />
  {:else}
    <Lens {open} layer="file" />
  {/if}
</div>
{#key open.key}
  <textarea
    bind:this={area}
    class="mono"
    aria-label={m.textOf({ path: open.path })}
    spellcheck="false"
    autocapitalize="off"
    value={open.text}
    oninput={({ currentTarget }) => open.write(currentTarget.value)}
    oncompositionstart={() => (composing = true)}
    oncompositionend={() => (composing = false)}></textarea>
{/key}

<style>
  .lenses {
    padding: 0.4rem 0 0 1.1rem;
  }
  textarea {
    flex: 1;
    min-height: 0;
    padding: 0.4rem 1.1rem;
    border: 0;
    border-radius: 0;
    outline-offset: -2px;
    line-height: 1.7;
    resize: none;
  }
</style>
