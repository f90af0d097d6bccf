<script lang="ts">
  import type { Snippet } from 'svelte';
  import common from '#messages/common';
  import m from '#messages/run';
  import { isComposing } from '../kit/composing';
  import { useDesk } from '../state/app.svelte';
  import Completions from './Completions.svelte';

  const { options }: { options: Snippet } = $props();
  const { workspace, timeline, chat } = useDesk();
  let box: HTMLTextAreaElement | undefined = $state();

  const draft = $derived(workspace.details.draft);
  // A Chinese input method types 、 or ／ for the slash key.
  const typed = $derived(/^[/、／](\S*)$/.exec(draft)?.[1]);

  function send(): void {
    if (draft.trim()) void chat.send({ prompt: draft.trim() });
    box?.focus();
  }

  /** Run and Stop share a place, so the second click of a double click would undo the first. */
  function press({ detail: clicks }: MouseEvent): void {
    if (clicks > 1) box?.focus();
    else if (chat.running) chat.stop();
    else send();
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || event.shiftKey || event.defaultPrevented || isComposing(event)) return;
    event.preventDefault();
    send();
  }
</script>

<div class="composer">
  {#if box && typed !== undefined}<Completions {box} {typed} />{/if}
  <textarea
    bind:this={box}
    data-testid="prompt"
    aria-label={m.composer.prompt()}
    placeholder={chat.continues || chat.interrupted ? m.composer.ask() : m.composer.askAnew()}
    value={draft}
    oninput={({ currentTarget }) => workspace.update({ draft: currentTarget.value })}
    {onkeydown}></textarea>
  {#if chat.running}
    <button class="button primary" data-testid="stop" onclick={press}>{common.stop()}</button>
  {:else}
    <button class="button primary" data-testid="run" onclick={press}>{m.composer.run()}</button>
  {/if}
</div>
<div class="options row wrap">
  {@render options()}
  {#each chat.attachments as file (file.path)}
    <button
      class="tag"
      aria-label={m.composer.remove({ path: file.path })}
      onclick={() => (chat.attachments = chat.attachments.filter((other) => other !== file))}
    >
      {file.path} ✕
    </button>
  {/each}
  {#if timeline.run}<button class="new button quiet" onclick={() => chat.open(null)}>
      {m.composer.newChat()}
    </button>{/if}
</div>

<style>
  .composer {
    position: relative;
    display: grid;
    flex: none;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: end;
    gap: 0.5rem;
    margin: 0.4rem 1.1rem 0;
    padding: 0.45rem 0.45rem 0.45rem 0.8rem;
    border: 1px solid var(--line-strong);
    border-radius: 9px;
  }
  .composer:has(textarea:focus) {
    border-color: var(--l2-text);
    box-shadow: 0 0 0 1px var(--l2-text);
  }
  .options {
    flex: none;
    gap: 0 0.3rem;
    margin: 0.25rem 0.7rem 0.4rem;
  }
  .new {
    margin-left: auto;
  }
  textarea {
    align-self: center;
    max-height: 30vh;
    padding: 0;
    border: 0;
    border-radius: 0;
    outline: 0;
    resize: none;
    field-sizing: content;
  }
  :global([data-presenting]) .composer {
    margin: 0.3rem 0.4rem 0;
    padding: 0.2rem 0.2rem 0.2rem 0.7rem;
  }
  :global([data-presenting]) .options {
    margin: 0 0.4rem;
    font-size: 0.85rem;
  }
  textarea::placeholder {
    white-space: nowrap;
  }
  textarea:placeholder-shown {
    overflow: hidden;
  }
  @media (width < 700px) {
    .options {
      column-gap: 0;
      font-size: 0.92rem;
    }
  }
  @media (height < 600px) {
    .composer {
      margin: 0 0.4rem;
      padding: 0.2rem 0.2rem 0.2rem 0.5rem;
    }
    .options {
      margin-block: 0;
    }
  }
</style>
