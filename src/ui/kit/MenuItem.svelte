<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { HTMLButtonAttributes } from 'svelte/elements';

  interface Props extends Omit<HTMLButtonAttributes, 'onclick'> {
    onclick: () => void;
    /** Given, true or false, for an item that is a choice or a switch. */
    checked?: boolean;
    hint?: string;
    /** The menu stays open. */
    stays?: boolean;
    children: Snippet;
  }
  const { onclick, checked, hint, stays, children, ...attributes }: Props = $props();

  function choose({ currentTarget }: { currentTarget: HTMLElement }): void {
    const menu = currentTarget.closest<HTMLElement>('[popover]');
    const act = onclick;
    if (!stays) menu?.hidePopover();
    act();
  }
</script>

<button {...attributes} type="button" aria-pressed={checked} onclick={choose}>
  {#if checked !== undefined}<span class="check" aria-hidden="true">{checked ? '✓' : ''}</span>{/if}
  <span class="grow">
    {@render children()}
    {#if hint}<span class="hint soft small">{hint}</span>{/if}
  </span>
</button>

<style>
  button {
    display: flex;
    gap: 0.4rem;
    width: 100%;
    padding: 0.45rem 0.7rem;
    border-radius: 6px;
    outline-offset: -2px;
    overflow-wrap: anywhere;
  }
  button:hover:enabled {
    background: var(--hover);
  }
  .check {
    flex: none;
    width: 1rem;
  }
  .hint {
    display: block;
  }
</style>
