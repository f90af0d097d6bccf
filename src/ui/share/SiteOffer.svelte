<script lang="ts">
  import m from '#messages/share-dialog';
  import { sentences } from '../../messages/format';
  import { filesWith, needsPython } from '../../workspace/formats/site';
  import { HEAVY_PARTS, type HeavyPart, type SiteManifest } from '../../workspace/formats/site-layout';
  import { fileName } from '../../workspace/formats/write';
  import { download } from '../kit/download';
  import { messageOf } from '../state/notices.svelte';
  import { byteSize } from './byte-size';
  import { archiveOf } from './front/archive';
  import { siteFront } from './front/saved-page';
  import type { Outgoing } from './outgoing.svelte';
  import { fetchManifest } from '../state/site-manifest';

  const { outgoing }: { outgoing: Outgoing } = $props();

  let manifest: SiteManifest | null = $state.raw(null);
  let ticked: Partial<Record<HeavyPart, boolean>> = $state({});
  let progress: string | null = $state(null);
  let fault: string | null = $state(null);

  const parts = $derived(
    HEAVY_PARTS.filter((part) => ticked[part] ?? (part === 'pyodide' && needsPython(outgoing.demo))),
  );

  const sizeWith = (wanted: HeavyPart[]): number =>
    Object.values(manifest ? filesWith(manifest, wanted) : {}).reduce((sum, size) => sum + size, 0);

  // If it does not arrive, the button asks again, and says so then.
  fetchManifest().then(
    (arrived) => (manifest = arrived),
    () => undefined,
  );

  async function save(): Promise<void> {
    [progress, fault] = [m.packing(), null];
    try {
      const { zipSite } = await import('./zip-site');
      await outgoing.counted();
      const { demo, text, published } = outgoing;
      const front = await siteFront(outgoing.front, await archiveOf(demo), published);
      const plan = { manifest: await fetchManifest(), parts, front, text };
      download(
        fileName(demo, 'site.zip'),
        await zipSite(plan, (stage) => (progress = stage)),
        'application/zip',
      );
    } catch (error) {
      fault = sentences(m.site.failed(), import.meta.env.DEV ? m.site.needsBuild() : messageOf(error));
    }
    progress = null;
  }
</script>

<section class="field">
  <div class="row">
    <div class="grow">
      <h3>{m.site.title()}</h3>
      <p class="soft" data-testid="site-size">
        {sentences(
          m.site.about(),
          manifest &&
            outgoing.packed &&
            m.site.size({ size: byteSize(sizeWith(parts) + outgoing.packed.bytes) }),
        )}
      </p>
    </div>
    <button class="button primary" data-testid="share-site" disabled={progress !== null} onclick={save}>
      {progress ?? m.site.download()}
    </button>
  </div>
  <details data-testid="site-options">
    <summary class="soft">{m.site.options()}</summary>
    <div class="field">
      <label class="row wrap soft">
        {m.site.address()}
        <input
          class="grow"
          type="url"
          placeholder={m.site.addressPlaceholder()}
          bind:value={outgoing.address}
        />
      </label>
      {#each HEAVY_PARTS as part (part)}
        {const size = $derived(sizeWith([part]) - sizeWith([]))}
        {#if size > 0}
          <label class="row">
            <input type="checkbox" bind:checked={() => parts.includes(part), (on) => (ticked[part] = on)} />
            <span>{m.site.parts[part]()} <span class="soft">{byteSize(size)}</span></span>
          </label>
        {/if}
      {/each}
    </div>
  </details>
  {#if outgoing.address.trim() && !outgoing.published}
    <p class="warning" role="status">{m.site.badAddress()}</p>
  {/if}
  {#if manifest && parts.includes('pyodide') && sizeWith(['pyodide']) === sizeWith([])}<p class="soft">
      {m.site.noPython()}
    </p>{/if}
  {#if fault}<p class="callout bad" role="alert">{fault}</p>{/if}
</section>

<style>
  .warning {
    color: var(--warn-text);
  }
  details > div {
    margin-top: 0.4rem;
  }
</style>
