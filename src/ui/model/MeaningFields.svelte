<script lang="ts">
  import m from '#messages/model-dialog';
  import type { Snippet } from 'svelte';
  import { modelName } from '../kit/author';
  import Rich from '../kit/Rich.svelte';
  import type { OnEmbedder } from '../state/model/meaning.svelte';
  import type { MeaningForm } from './meaning-form.svelte';

  const { form, inPage }: { form: MeaningForm; inPage: Snippet<[onready: OnEmbedder]> } = $props();

  const VERBATIM = { autocomplete: 'off', autocapitalize: 'off', spellcheck: false } as const;
</script>

<p>
  {m.meaning.does()}
  <span class="soft">{m.meaning.isNot()}</span>
</p>

{#if form.answerer}
  <label class="row">
    <input type="checkbox" bind:checked={form.routesOnly} />
    {m.meaning.routesOnly({ model: modelName(form.answerer.id) })}
  </label>
{/if}

<div class="row wrap" role="radiogroup" aria-label={m.meaning.where()} onchange={() => form.abandon()}>
  <label class="row"><input type="radio" value="page" bind:group={form.place} />{m.inBrowser()}</label>
  <label class="row">
    <input type="radio" value="server" bind:group={form.place} />{m.meaning.atAddress()}
  </label>
</div>

{#if form.place === 'page'}
  {@render inPage(form.use)}
{:else}
  <label class="field">
    {m.address()}
    <input
      data-testid="base-url"
      bind:value={form.address}
      placeholder="http://localhost:9931/v1"
      {...VERBATIM}
    />
    <span class="soft small">
      {m.meaning.server({ origin: location.origin })}
    </span>
  </label>
  <label class="field">
    <span>
      <Rich text={m.key.optional()}>{#snippet note(words)}<span class="soft">{words}</span>{/snippet}</Rich>
    </span>
    <input data-testid="api-key" type="password" bind:value={form.key} {...VERBATIM} />
    <span class="soft small">{m.meaning.key()}</span>
  </label>
  <label class="field">
    {m.meaning.model()}
    <input data-testid="model-id" bind:value={form.id} placeholder={m.meaning.example()} {...VERBATIM} />
  </label>
{/if}

<style>
  [role='radiogroup'] {
    column-gap: 1.4rem;
  }
</style>
