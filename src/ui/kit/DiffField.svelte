<!-- A text being rewritten. At rest it shows its difference from the original; in focus, the text itself. -->
<script lang="ts">
  import WordDiff from './WordDiff.svelte';

  interface Props {
    label: string;
    original: string;
    value: string;
    placeholder?: string;
    testid?: string;
    oninput: (value: string) => void;
  }
  const { label, original, value, placeholder, testid, oninput }: Props = $props();

  /** The text as it was when the focus came. The difference is hidden from then on, and need not follow each key. */
  let held: string | null = $state(null);
  const after = $derived((held ?? value).trim());
  const differs = $derived(![original, ''].includes(after));

  let field: HTMLTextAreaElement;
  let pressing = false;

  /** The difference may be taller than the text, and must not move a button from under the press that ends the edit. */
  function settle(): void {
    if (!pressing && document.activeElement !== field) held = null;
  }

  function release(): void {
    pressing = false;
    setTimeout(settle);
  }
</script>

<svelte:window
  onpointerdowncapture={() => (pressing = true)}
  onpointerupcapture={release}
  onpointercancelcapture={release}
/>

<div class={['box mono', { differs }]}>
  <textarea
    class="mono"
    rows="3"
    aria-label={label}
    data-testid={testid}
    {placeholder}
    {value}
    onfocus={() => (held = value)}
    onblur={settle}
    bind:this={field}
    oninput={({ currentTarget }) => oninput(currentTarget.value)}></textarea>
  {#if differs}<div class="diff" aria-hidden="true">
      <WordDiff before={original} {after} />
    </div>{/if}
</div>

<style>
  /* Both lie in one cell, so that nothing below moves when the focus does. */
  .box {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
  }
  textarea,
  .diff {
    grid-area: 1 / 1;
    padding: 0.6rem 0.8rem;
    font: inherit;
  }
  textarea {
    min-height: max(4.2rem, 100%);
    border-radius: 8px;
    resize: none;
    field-sizing: content;
  }
  .diff {
    border: 1px solid transparent;
    pointer-events: none;
  }
  .differs textarea:not(:focus) {
    -webkit-text-fill-color: transparent;
  }
  textarea:focus + .diff {
    visibility: hidden;
  }
</style>
