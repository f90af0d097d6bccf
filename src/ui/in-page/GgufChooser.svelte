<!-- Gets a GGUF to its loader: from a hub, from disk, or from among those that are kept. -->
<script lang="ts">
  import { onDestroy, untrack, type Snippet } from 'svelte';
  import common from '#messages/common';
  import m from '#messages/in-page';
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

  const step = $derived.by(() => {
    const { work, offered } = loader;
    if (work) return common.cancel();
    if (kept) return m.useIt();
    if (!offered) return m.checkSize();
    return offered.bytes ? m.download({ size: megabytes(offered.bytes) }) : m.downloadAnyway();
  });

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
    {m.model()}
    <select bind:value={suggested} onchange={() => loader.cancel()}>
      {#each suggestions as { url, name, why } (url)}<option value={url}>
          {m.suggested[why]({ name })}
        </option>{/each}
      <option value="">{m.any()}</option>
    </select>
  </label>
  {@render children?.()}
</div>
{#if !suggested}
  <label class="field">
    {m.address()}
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
    {step}
  </button>
  {#if !loader.work}
    <button class="button" type="button" onclick={() => picker.click()}>{m.fromDisk()}</button>
  {:else if loader.work.kind === 'downloading'}
    {const { bytes, of } = $derived(loader.work)}
    <progress class="grow" aria-label={common.download()} value={of ? bytes : undefined} max={of}></progress>
    <span>{of ? m.received({ size: megabytes(bytes), total: megabytes(of) }) : megabytes(bytes)}</span>
  {:else}
    <span role="status">{m.work[loader.work.kind]()}</span>
  {/if}
  <input type="file" accept=".gguf" hidden data-testid="gguf-file" bind:this={picker} onchange={openPicked} />
</div>
{#if loader.problem}
  <p class="callout bad" role="alert">{loader.problem}</p>
{:else if loader.offered}
  {const source = $derived({ name: loader.offered.name, host: new URL(loader.offered.url).host })}
  <p class="soft" role="status">{loader.offered.bytes ? m.source(source) : m.sourceUnsized(source)}</p>
{/if}

{#if loader.stored.length > 0}
  <h3>{m.kept()}</h3>
  {#each loader.stored as model (model.url)}
    <div class="row">
      <span class="grow clip">{model.name} <span class="soft">{megabytes(model.file.size)}</span></span>
      <button class="button" type="button" aria-label={m.useNamed(model)} onclick={() => loader.use(model)}>
        {m.use()}
      </button>
      <button
        class="button"
        type="button"
        aria-label={m.removeNamed(model)}
        onclick={() => loader.remove(model)}
      >
        {m.remove()}
      </button>
    </div>
  {/each}
{/if}
