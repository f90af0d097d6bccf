<!-- Chooses and starts a model that runs in this page. It sits inside the model dialog's form. -->
<script lang="ts">
  import common from '#messages/common';
  import m from '#messages/in-page';
  import { SUGGESTED_MODELS } from '../../models/in-page/suggested-models';
  import type { Model } from '../../models/model';
  import Rich from '../kit/Rich.svelte';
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

<p>{m.intro()}</p>
<p class="callout warn">
  {m.caution()}
</p>

<GgufChooser {loader} suggestions={SUGGESTED_MODELS}>
  <label class="field">
    {m.window()}
    <select bind:value={window}>
      {#each WINDOWS as tokens (tokens)}<option value={tokens}>
          {common.tokens({ count: tokens })}
        </option>{/each}
    </select>
  </label>
</GgufChooser>

<p class="soft small">
  {crossOriginIsolated ? m.threads() : m.oneThread()}
  {#if reloadMayHelp}
    <Rich text={m.reload()}>
      {#snippet link(words)}<button class="link" type="button" onclick={reload}>{words}</button>{/snippet}
    </Rich>
  {/if}
</p>
