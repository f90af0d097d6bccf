<script lang="ts">
  import type { Snippet } from 'svelte';
  import { modelName } from '../kit/author';
  import type { OnEmbedder } from '../state/model/meaning.svelte';
  import type { MeaningForm } from './meaning-form.svelte';

  const { form, inPage }: { form: MeaningForm; inPage: Snippet<[onready: OnEmbedder]> } = $props();

  const VERBATIM = { autocomplete: 'off', autocapitalize: 'off', spellcheck: false } as const;
</script>

<p>
  Picks the card that is closest to the prompt in meaning and in words, across languages too.
  <span class="soft">It is not a language model: it compares embeddings, and writes no answer.</span>
</p>

{#if form.answerer}
  <label class="row">
    <input type="checkbox" bind:checked={form.routesOnly} />
    Only for the router. {modelName(form.answerer.id)} goes on answering.
  </label>
{/if}

<div
  class="row wrap"
  role="radiogroup"
  aria-label="Where the embedding model runs"
  onchange={() => form.abandon()}
>
  <label class="row"><input type="radio" value="page" bind:group={form.place} />In this browser</label>
  <label class="row"><input type="radio" value="server" bind:group={form.place} />At an address</label>
</div>

{#if form.place === 'page'}
  {@render inPage(form.use)}
{:else}
  <label class="field">
    Address
    <input
      data-testid="base-url"
      bind:value={form.address}
      placeholder="http://localhost:9931/v1"
      {...VERBATIM}
    />
    <span class="soft small">
      Any server with /v1/embeddings that allows requests from {location.origin}. It is sent your cards and
      prompts.
    </span>
  </label>
  <label class="field">
    <span>Key <span class="soft">(if it needs one)</span></span>
    <input data-testid="api-key" type="password" bind:value={form.key} {...VERBATIM} />
    <span class="soft small">The key goes only to this address, and is forgotten when you reload.</span>
  </label>
  <label class="field">
    Embedding model
    <input
      data-testid="model-id"
      bind:value={form.id}
      placeholder="Such as text-embedding-3-small"
      {...VERBATIM}
    />
  </label>
{/if}

<style>
  [role='radiogroup'] {
    column-gap: 1.4rem;
  }
</style>
