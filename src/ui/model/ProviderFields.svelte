<script lang="ts">
  import m from '#messages/model-dialog';
  import { sentences } from '../../messages/format';
  import Rich from '../kit/Rich.svelte';
  import { useApp, useDesk } from '../state/app.svelte';
  import { figuresOf, type Figures } from '../state/model/figures';
  import type { ModelForm } from './model-form.svelte';

  const { form }: { form: ModelForm } = $props();
  const id = $props.id();
  const { library } = useApp();
  const { chat } = useDesk();

  const FIGURES: (keyof Figures)[] = ['window', 'input', 'cachedInput', 'output'];
  /** What it takes for a page to reach a provider, by its id. */
  const HELP: Partial<Record<string, (page: { origin: string }) => string>> = m.help;
  const VERBATIM = { autocomplete: 'off', autocapitalize: 'off', spellcheck: false } as const;
  const isHosted = !/^(localhost|127\.0\.0\.1|\[::1\])$/.test(location.hostname);

  const preset = $derived(form.preset);
  const help = $derived(HELP[preset.id]?.({ origin: location.origin }));
  const listed = $derived(figuresOf(form.listed ?? { window: null, price: null }));
  /** A provider's own address is folded away, unless the user has pointed it elsewhere. */
  const addressIsFolded = $derived(preset.keyPage !== undefined && !help && form.openedAtOwnAddress);

  async function signIn(): Promise<void> {
    await library.flush();
    await form.signIn();
  }
</script>

{#snippet address()}
  <label class="field">
    {m.address()}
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
    {m.workspace.label()}
    <input bind:value={form.workspaceId} placeholder="wrkspc_…" {...VERBATIM} />
    <span class="soft small">
      {m.workspace.hint()}
    </span>
  </label>
{/snippet}

{#if preset.id === 'openrouter'}
  {#if form.signedIn}
    <p class="callout good" role="status">{m.signIn.done()}</p>
  {:else}
    <div class="row wrap">
      <button type="button" class="button" disabled={form.busy} onclick={signIn}>
        {m.signIn.button()}
      </button>
      <span class="soft small">{m.signIn.hint()}</span>
    </div>
    {#if chat.attachments.length > 0}<p class="callout warn small">{m.signIn.attachments()}</p>{/if}
  {/if}
{/if}

{#if !addressIsFolded}
  <div class="field">
    {@render address()}
    <p class="soft small">
      {sentences(
        help,
        isHosted && !preset.keyPage && m.ownNetwork(),
        location.protocol === 'https:' && /^http:\/\/(?!localhost|127\.)/.test(form.address) && m.plainHttp(),
      )}
    </p>
  </div>
{/if}

<div class="field">
  <div class="row">
    <label class="grow" for="{id}-key">
      {#if preset.keyPage}{m.key.label()}{:else}<Rich text={m.key.optional()}>
          {#snippet note(words)}<span class="soft">{words}</span>{/snippet}
        </Rich>{/if}
    </label>
    {#if form.key}
      <button type="button" class="link small" onclick={() => form.forgetKey()}>{m.key.forget()}</button>
    {:else if preset.keyPage}
      <a class="small" href={preset.keyPage} target="_blank" rel="noreferrer">{m.key.get()}</a>
    {/if}
  </div>
  <input id="{id}-key" data-testid="api-key" type="password" bind:value={form.key} {...VERBATIM} />
  <label class="row small">
    <input type="checkbox" bind:checked={form.rememberKey} />{m.key.remember()}
  </label>
  <p class={['small', { soft: !form.rememberKey, warning: form.rememberKey }]} aria-live="polite">
    {form.rememberKey ? m.key.remembered({ host: location.host }) : m.key.forgotten()}
  </p>
</div>

{#if form.needsWorkspace}{@render workspace()}{/if}

<div class="field">
  <label for="{id}-model">{m.model.label()}</label>
  <input
    id="{id}-model"
    data-testid="model-id"
    list="{id}-models"
    placeholder={form.models.length > 0 ? m.model.among({ count: form.models.length }) : m.model.any()}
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
  <summary>{addressIsFolded ? m.figures.withAddress() : m.figures.title()}</summary>
  <div class="stack">
    <div class="figures">
      {#each FIGURES as name (name)}
        <label class="field small">
          {m.figures.names[name]()}
          <input
            bind:value={form.figures[name]}
            placeholder={listed[name] || m.figures.unknown()}
            {...VERBATIM}
          />
        </label>
      {/each}
    </div>
    <p class="soft small">{m.figures.units()}</p>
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
    grid-template-columns: repeat(auto-fit, minmax(7.5rem, 1fr));
    gap: 0.6rem;
  }
</style>
