<script lang="ts">
  import type { Context } from '../../context/context';
  import type { ModelInfo } from '../../models/model';

  const { context, model }: { context: Context; model: ModelInfo } = $props();
  const body = $derived(import('../../models/wire-body').then(({ wireBody }) => wireBody(model, context)));
</script>

<p class="soft">
  {model.kind === 'remote'
    ? 'The body of the request. The key travels in a header, and is not part of it.'
    : 'Nothing left this page. A Chat Completions server would get this.'}
</p>
{#await body then json}
  <pre class="callout" data-testid="raw-json">{JSON.stringify(json, null, 2)}</pre>
{:catch error}
  <p class="callout bad">The request could not be written out. {error.message}</p>
{/await}
