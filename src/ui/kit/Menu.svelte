<!-- A button that opens a list of MenuItems. Its content is mounted only while it is open. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { HTMLButtonAttributes } from 'svelte/elements';

  interface Props extends HTMLButtonAttributes {
    label: string | Snippet;
    caret?: boolean;
    children: Snippet;
  }
  const { label, caret = true, children, ...attributes }: Props = $props();
  const id = $props.id();

  let button: HTMLButtonElement;
  let popover: HTMLElement;
  let open = $state(false);

  /** Should its code not arrive, the list still opens, where the browser puts it. */
  function place(): () => void {
    popover.style.opacity = '0';
    const placed = import('./keep-beside')
      .then(({ keepBeside }) => keepBeside(button, popover))
      .catch(() => undefined)
      .finally(() => popover?.style.removeProperty('opacity'));
    return () => void placed.then((stop) => stop?.());
  }

  function onkeydown(event: KeyboardEvent): void {
    if (!open || (event.key !== 'ArrowDown' && event.key !== 'ArrowUp')) return;
    event.preventDefault();
    event.stopPropagation();
    const items = [...popover.querySelectorAll<HTMLElement>('button:enabled')];
    const at = items.findIndex((item) => item === document.activeElement);
    items.at(event.key === 'ArrowDown' ? (at + 1) % items.length : Math.max(at, 0) - 1)?.focus();
  }
</script>

<button class="button" {...attributes} type="button" bind:this={button} popovertarget={id} {onkeydown}>
  {#if typeof label === 'string'}<span class="clip">{label}</span>{:else}{@render label()}{/if}
  {#if caret}<svg width="8" height="5" aria-hidden="true">
      <path d="M0 0h8L4 5z" fill="currentColor" />
    </svg>{/if}
</button>
<!-- svelte-ignore a11y_no_static_element_interactions (arrow keys only move between the buttons inside) -->
<div
  {id}
  bind:this={popover}
  popover="auto"
  {onkeydown}
  onbeforetoggle={({ newState }) => (open = newState === 'open')}
>
  {#if open}<div {@attach place}>{@render children()}</div>{/if}
</div>

<style>
  svg {
    flex: none;
  }
  [popover] {
    inset: auto;
    width: max-content;
    min-width: 13rem;
    max-width: min(26rem, 100vw - 1rem);
    padding: 0.35rem;
    border: 1px solid var(--line);
    border-radius: 10px;
    background: var(--panel);
    box-shadow: var(--shadow);
    color: var(--ink);
    font-size: 1rem;
    font-weight: 400;
    white-space: normal;
  }
  [popover] :global(hr) {
    margin: 0.35rem 0;
    border: 0;
    border-top: 1px solid var(--line);
  }
</style>
