<!-- Gets a GGUF to its loader: from a hub, from disk, or from among those that are kept. -->
<script lang="ts">
  import { onDestroy, untrack, type Snippet } from 'svelte';
  import type { SuggestedModel } from '../../models/in-page/suggested-models';
  import { isComposing } from '../kit/composing';
  import { number } from '../../messages/format';
  import type { ModelLoader } from './model-loader.svelte';

  interface Props {
    loader: ModelLoader;
    suggestions: readonly SuggestedModel[];
    /** Settings that stand beside the choice of model. */
    children?: Snippet;
  }
  const { loader, suggestions, children }: Props = $props();
  onDestroy(() => loader.cancel());

  /** The address of a suggested model; empty for one that the user types. */
  let suggested = $state(untrack(() => suggestions[0]?.url ?? ''));
  let typed = $state('');
  let picker: HTMLInputElement;

  const address = $derived(suggested || typed.trim());
  const kept = $derived(loader.stored.find(({ url }) => url === address));

  const megabytes = (bytes: number): string => `${number(Math.round(bytes / 1e6))} MB`;

  function advance(): void {
    if (loader.work) loader.cancel();
    else if (kept) void loader.use(kept);
    else if (loader.offered) void loader.download(loader.offered);
    else void loader.ask(address);
  }

  function openPicked(): void {
    const [file] = picker.files ?? [];
    if (file) void loader.open(file);
    picker.value = '';
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || isComposing(event)) return;
    event.preventDefault();
    advance();
  }
</script>

<div class="row">
  <label class="field grow">
    Model
    <select bind:value={suggested} onchange={() => loader.cancel()}>
      {#each suggestions as { url, label, why } (url)}<option value={url}>{label}: {why}</option>{/each}
      <option value="">Any GGUF, by address</option>
    </select>
  </label>
  {@render children?.()}
</div>
{#if !suggested}
  <label class="field">
    Address of a .gguf file
    <input
      inputmode="url"
      spellcheck="false"
      bind:value={typed}
      oninput={() => loader.cancel()}
      {onkeydown}
    />
  </label>
{/if}

<div class="row wrap">
  <!-- One button for every step, so that the keyboard's focus stays where it is. -->
  <button class={['button', { primary: !loader.work }]} type="button" onclick={advance}>
    {#if loader.work}Cancel{:else if kept}Use it{:else if !loader.offered}Check its size
    {:else}Download {loader.offered.bytes ? megabytes(loader.offered.bytes) : 'anyway'}{/if}
  </button>
  {#if !loader.work}
    <button class="button" type="button" onclick={() => picker.click()}>Open a GGUF from disk</button>
  {:else if loader.work.kind === 'downloading'}
    {const { bytes, of } = $derived(loader.work)}
    <progress class="grow" aria-label="Download" value={of ? bytes : undefined} max={of}></progress>
    <span>{megabytes(bytes)}{of ? ` of ${megabytes(of)}` : ''}</span>
  {:else}
    <span role="status">
      {loader.work.kind === 'asking' ? 'Asking for its size…' : 'Starting the model…'}
    </span>
  {/if}
  <input type="file" accept=".gguf" hidden data-testid="gguf-file" bind:this={picker} onchange={openPicked} />
</div>
{#if loader.problem}
  <p class="callout bad" role="alert">{loader.problem}</p>
{:else if loader.offered}
  <p class="soft" role="status">
    {loader.offered.name} comes from {new URL(loader.offered.url).host}{loader.offered.bytes
      ? ''
      : ', which does not give its size'}. It is kept in this browser until you remove it.
  </p>
{/if}

{#if loader.stored.length > 0}
  <h3>Kept in this browser</h3>
  {#each loader.stored as model (model.url)}
    <div class="row">
      <span class="grow clip">{model.name} <span class="soft">{megabytes(model.file.size)}</span></span>
      <button class="button" type="button" aria-label="Use {model.name}" onclick={() => loader.use(model)}>
        Use
      </button>
      <button
        class="button"
        type="button"
        aria-label="Remove {model.name}"
        onclick={() => loader.remove(model)}
      >
        Remove
      </button>
    </div>
  {/each}
{/if}
