<!-- A modal dialog, open for as long as it is mounted. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import common from '#messages/common';

  interface Props {
    title: string;
    onclose: () => void;
    width?: string;
    children: Snippet;
    footer?: Snippet;
  }
  const { title, onclose, width = '38rem', children, footer }: Props = $props();
  const id = $props.id();

  function open(dialog: HTMLDialogElement): () => void {
    const opener = document.activeElement;
    dialog.showModal();
    dialog.querySelector<HTMLElement>('.content :is(input, select, textarea)')?.focus();
    return () =>
      queueMicrotask(
        () => opener instanceof HTMLElement && document.activeElement === document.body && opener.focus(),
      );
  }
</script>

<dialog {@attach open} aria-labelledby={id} style:width {onclose}>
  <div class="panel-head">
    <h2 {id} class="grow clip">{title}</h2>
    <button class="button quiet" aria-label={common.close()} onclick={onclose}>✕</button>
  </div>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
  <div class="content stack" tabindex="0">{@render children()}</div>
  {#if footer}<div class="foot row wrap">{@render footer()}</div>{/if}
</dialog>

<style>
  dialog {
    display: flex;
    flex-direction: column;
    max-width: calc(100vw - 1.5rem);
    max-height: calc(100dvh - 2rem);
    margin: auto;
    padding: 0;
    border: 1px solid var(--line);
    border-radius: 12px;
    background: var(--panel);
    box-shadow: var(--shadow);
    color: var(--ink);
    font-size: 1rem;
    font-weight: 400;
    white-space: normal;
  }
  dialog::backdrop {
    background: #0006;
  }
  h2 {
    font-size: 1.1rem;
  }
  .content {
    padding: 1.1rem;
    overflow: auto;
    outline-offset: -2px;
  }
  .foot {
    justify-content: flex-end;
    padding: 0.8rem 1.1rem;
    border-top: 1px solid var(--line);
  }
</style>
