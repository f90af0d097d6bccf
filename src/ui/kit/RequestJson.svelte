<script lang="ts">
  import m from '#messages/requests';
  import type { Context } from '../../context/context';
  import { sentences } from '../../messages/format';
  import type { ModelInfo } from '../../models/model';

  const { context, model }: { context: Context; model: ModelInfo } = $props();
  // The props are read at once: what is read after an `await` is not watched.
  const bodyOf = async (model: ModelInfo, context: Context): Promise<object> =>
    (await import('../../models/wire-body')).wireBody(model, context);
  const body = $derived(bodyOf(model, context));
</script>

<p class="soft">
  {model.kind === 'remote' ? m.json.remote() : m.json.local()}
</p>
{#await body then json}
  <pre class="callout" data-testid="raw-json">{JSON.stringify(json, null, 2)}</pre>
{:catch error}
  <p class="callout bad">{sentences(m.json.failed(), error.message)}</p>
{/await}
