<script lang="ts">
  import { plural } from '../../messages/format';
  import { useApp } from '../state/app.svelte';
  import { figuresOf, type Figures } from '../state/model/figures';
  import type { ModelForm } from './model-form.svelte';

  const { form }: { form: ModelForm } = $props();
  const id = $props.id();
  const { library } = useApp();

  const FIGURES: [keyof Figures, string][] = [
    ['window', 'Window'],
    ['input', 'Input $'],
    ['cachedInput', 'Cached input $'],
    ['output', 'Output $'],
  ];
  const VERBATIM = { autocomplete: 'off', autocapitalize: 'off', spellcheck: false } as const;
  const isHosted = !/^(localhost|127\.0\.0\.1|\[::1\])$/.test(location.hostname);

  const preset = $derived(form.preset);
  const listed = $derived(figuresOf(form.listed ?? { window: null, price: null }));
  /** A provider's own address is folded away, unless the user has pointed it elsewhere. */
  const addressIsFolded = $derived(preset.keyPage !== undefined && !preset.help && form.openedAtOwnAddress);

  async function signIn(): Promise<void> {
    await library.flush();
    await form.signIn();
  }
</script>

{#snippet address()}
  <label class="field">
    Address
    <input
      data-testid="base-url"
      bind:value={form.address}
      placeholder="http://localhost:9931/v1"
      {...VERBATIM}
    />
  </label>
{/snippet}

{#snippet workspace()}
  <label class="field">
    Workspace id
    <input bind:value={form.workspaceId} placeholder="wrkspc_…" {...VERBATIM} />
    <span class="soft small">
      Only for a key that reaches several. The Console has it under Settings, Workspaces.
    </span>
  </label>
{/snippet}

{#if preset.id === 'openrouter'}
  {#if form.signedIn}
    <p class="callout good" role="status">Signed in. Choose a model, then connect.</p>
  {:else}
    <div class="row wrap">
      <button type="button" class="button" disabled={form.busy} onclick={signIn}>
        Sign in with OpenRouter
      </button>
      <span class="soft small">No key to paste. Some models are free.</span>
    </div>
  {/if}
{/if}

{#if !addressIsFolded}
  <div class="field">
    {@render address()}
    <p class="soft small">
      {preset.help?.replace('{origin}', location.origin)}
      {#if isHosted && !preset.keyPage}
        Chrome asks before this page may reach your own network, and Safari may refuse.
      {/if}
      {#if location.protocol === 'https:' && /^http:\/\/(?!localhost|127\.)/.test(form.address)}
        Most browsers stop an https page from calling a plain http address.
      {/if}
    </p>
  </div>
{/if}

<div class="field">
  <div class="row">
    <label class="grow" for="{id}-key">
      Key {#if !preset.keyPage}<span class="soft">(if it needs one)</span>{/if}
    </label>
    {#if form.key}
      <button type="button" class="link small" onclick={() => form.forgetKey()}>Forget key</button>
    {:else if preset.keyPage}
      <a class="small" href={preset.keyPage} target="_blank" rel="noreferrer">Get a key</a>
    {/if}
  </div>
  <input id="{id}-key" data-testid="api-key" type="password" bind:value={form.key} {...VERBATIM} />
  <label class="row small">
    <input type="checkbox" bind:checked={form.rememberKey} />Remember on this device
  </label>
  <p class={['small', { soft: !form.rememberKey, warning: form.rememberKey }]} aria-live="polite">
    {#if form.rememberKey}
      Any page on {location.host} can read a remembered key, and so can anyone who uses this browser.
    {:else}
      The key goes only to this provider, and is forgotten when you reload or close the page.
    {/if}
  </p>
</div>

{#if form.needsWorkspace}{@render workspace()}{/if}

<div class="field">
  <label for="{id}-model">Model</label>
  <input
    id="{id}-model"
    data-testid="model-id"
    list="{id}-models"
    placeholder={form.models.length > 0
      ? `Choose from ${plural(form.models.length, 'model')}, or type an id`
      : 'Choose one, or type its id'}
    bind:value={() => form.id, (typed) => form.chooseModel(typed)}
    onfocus={() => form.suggest()}
    {...VERBATIM}
  />
  <datalist id="{id}-models">
    {#each form.models as model (model.id)}<option value={model.id}></option>{/each}
  </datalist>
  <p class="soft small summary" aria-live="polite">{form.summary}</p>
</div>

<details>
  <summary>{addressIsFolded ? 'Window, price and address' : 'Window and price'}</summary>
  <div class="stack">
    <div class="figures">
      {#each FIGURES as [name, label] (name)}
        <label class="field small">
          {label}
          <input bind:value={form.figures[name]} placeholder={listed[name] || 'unknown'} {...VERBATIM} />
        </label>
      {/each}
    </div>
    <p class="soft small">The window is in tokens. Prices are US dollars for a million tokens.</p>
    {#if addressIsFolded}{@render address()}{/if}
    {#if preset.protocol === 'anthropic' && !form.needsWorkspace}{@render workspace()}{/if}
  </div>
</details>

<style>
  .warning {
    color: var(--warn-text);
  }
  .summary {
    min-height: 1lh;
  }
  details > div {
    margin-top: 0.6rem;
  }
  .figures {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(6.5rem, 1fr));
    gap: 0.6rem;
  }
</style>
