<!-- A dialog that is one form, with Cancel and one action. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import common from '#messages/common';
  import Dialog from './Dialog.svelte';

  interface Props {
    title: string;
    action: string;
    width?: string;
    problem?: string | null;
    onsubmit: () => void;
    onclose: () => void;
    children: Snippet;
  }
  const { title, action, width, problem, onsubmit, onclose, children }: Props = $props();
  const id = $props.id();

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    onsubmit();
  }
</script>

<Dialog {title} {width} {onclose}>
  <form {id} class="stack" onsubmit={submit}>
    {@render children()}
    {#if problem}<p class="callout bad" role="alert">{problem}</p>{/if}
  </form>
  {#snippet footer()}
    <button class="button" onclick={onclose}>{common.cancel()}</button>
    <button class="button primary" form={id}>{action}</button>
  {/snippet}
</Dialog>
