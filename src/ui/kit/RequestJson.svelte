<script lang="ts">
  import type { Context } from '../../context/context';
  import type { ModelInfo } from '../../models/model';

  const { context, model }: { context: Context; model: ModelInfo } = $props();
  // The props are read at once: what is read after an `await` is not watched.
  const bodyOf = async (model: ModelInfo, context: Context): Promise<object> =>
    (await import('../../models/wire-body')).wireBody(model, context);
  const body = $derived(bodyOf(model, context));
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
