<!-- Chooses and starts an embedding model that runs in this page. It sits inside the model dialog's form. -->
<script lang="ts">
  import m from '#messages/in-page';
  import { SUGGESTED_EMBEDDER } from '../../models/in-page/suggested-models';
  import { useApp } from '../state/app.svelte';
  import type { OnEmbedder } from '../state/model/meaning.svelte';
  import GgufChooser from './GgufChooser.svelte';
  import { codeMissing, ModelLoader } from './model-loader.svelte';

  const { onready }: { onready: OnEmbedder } = $props();
  const { notices } = useApp();

  const loader = new ModelLoader({
    shelf: 'embedders',
    keepsFiles: true,
    notices,
    async start({ url, name, file }, signal) {
      const { loadEmbedder } = await import('../../models/meaning/in-page').catch(codeMissing);
      onready({ id: name, url }, await loadEmbedder(file, signal));
    },
  });
</script>

<GgufChooser {loader} suggestions={[SUGGESTED_EMBEDDER]} />
<p class="soft small">{m.embedderKept()}</p>
