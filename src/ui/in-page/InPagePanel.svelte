<!-- Chooses and starts a model that runs in this page. It sits inside the model dialog's form. -->
<script lang="ts">
  import { SUGGESTED_MODELS } from '../../models/in-page/suggested-models';
  import type { Model } from '../../models/model';
  import { number } from '../../messages/format';
  import { useApp } from '../state/app.svelte';
  import GgufChooser from './GgufChooser.svelte';
  import { codeMissing, ModelLoader } from './model-loader.svelte';

  const { onready }: { onready: (model: Model) => void } = $props();
  const { notices, library } = useApp();

  const WINDOWS = [2048, 4096, 8192, 16_384, 32_768];
  let window = $state(8192);

  const loader = new ModelLoader({
    shelf: 'models',
    notices,
    async start({ file, name }, signal) {
      const { loadModel } = await import('../../models/in-page/load-model').catch(codeMissing);
      onready(await loadModel(file, name, window, signal));
    },
  });

  // The service worker brings threads, but not to the visit that installs it.
  const [visit] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  const reloadMayHelp = !crossOriginIsolated && navigator.serviceWorker?.controller && !visit?.workerStart;
  const reload = (): void => void library.flush().then(() => location.reload());
</script>

<p>A small model runs in this page, with no key. Once it is downloaded it works offline.</p>
<p class="callout warn">
  A small model’s picks do not predict a large one’s. Use it to see the idea, not to tune a description.
</p>

<GgufChooser {loader} suggestions={SUGGESTED_MODELS}>
  <label class="field">
    Window
    <select bind:value={window}>
      {#each WINDOWS as tokens (tokens)}<option value={tokens}>{number(tokens)} tokens</option>{/each}
    </select>
  </label>
</GgufChooser>

<p class="soft small">
  It uses WebGPU if this browser has it. Otherwise it uses {crossOriginIsolated
    ? 'several threads'
    : 'one thread, and a first reply can take minutes'}.
  {#if reloadMayHelp}
    In Chrome and Edge it gets several threads once you
    <button class="link" type="button" onclick={reload}>reload this page</button>.
  {/if}
</p>
