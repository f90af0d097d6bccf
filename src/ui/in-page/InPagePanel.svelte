<!-- Chooses and starts a model that runs in this page. It sits inside the model dialog's form. -->
<script lang="ts">
  import { onDestroy } from 'svelte';
  import { SUGGESTED_MODELS } from '../../models/in-page/suggested-models';
  import type { Model } from '../../models/model';
  import { isComposing } from '../kit/composing';
  import { number } from '../kit/format';
  import { useApp } from '../state/app.svelte';
  import { ModelLoader } from './model-loader.svelte';

  const { onready }: { onready: (model: Model) => void } = $props();
  const { notices, library } = useApp();
  const loader = new ModelLoader((model) => onready(model), notices);
  onDestroy(() => loader.cancel());

  const WINDOWS = [2048, 4096, 8192, 16_384, 32_768];

  /** The address of a suggested model; empty for one that the user types. */
  let suggested = $state(SUGGESTED_MODELS[0]?.url ?? '');
  let typed = $state('');
  let picker: HTMLInputElement;

  const address = $derived(suggested || typed.trim());
  const kept = $derived(loader.stored.find(({ url }) => url === address));

  // The service worker brings threads, but not to the visit that installs it.
  const [visit] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  const reloadMayHelp = !crossOriginIsolated && navigator.serviceWorker?.controller && !visit?.workerStart;
  const reload = (): void => void library.flush().then(() => location.reload());

  const megabytes = (bytes: number): string => `${number(Math.round(bytes / 1e6))} MB`;

  function advance(): void {
    if (loader.work) loader.cancel();
    else if (kept) void loader.open(kept.file, kept.name);
    else if (loader.offered) void loader.download(loader.offered);
    else void loader.ask(address);
  }

  function openPicked(): void {
    const [file] = picker.files ?? [];
    if (file) void loader.open(file, file.name);
    picker.value = '';
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || isComposing(event)) return;
    event.preventDefault();
    advance();
  }
</script>

<p>A small model runs in this page, with no key. Once it is downloaded it works offline.</p>
<p class="callout warn">
  A small model’s picks do not predict a large one’s. Use it to see the idea, not to tune a description.
</p>

<div class="row">
  <label class="field grow">
    Model
    <select bind:value={suggested} onchange={() => loader.cancel()}>
      {#each SUGGESTED_MODELS as { url, label, why } (url)}<option value={url}>{label}: {why}</option>{/each}
      <option value="">Any GGUF, by address</option>
    </select>
  </label>
  <label class="field">
    Window
    <select bind:value={loader.window}>
      {#each WINDOWS as tokens (tokens)}<option value={tokens}>{number(tokens)} tokens</option>{/each}
    </select>
  </label>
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
      <button
        class="button"
        type="button"
        aria-label="Use {model.name}"
        onclick={() => loader.open(model.file, model.name)}
      >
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

<p class="soft small">
  It uses WebGPU if this browser has it. Otherwise it uses {crossOriginIsolated
    ? 'several threads'
    : 'one thread, and a first reply can take minutes'}.
  {#if reloadMayHelp}
    In Chrome and Edge it gets several threads once you
    <button class="link" type="button" onclick={reload}>reload this page</button>.
  {/if}
</p>
