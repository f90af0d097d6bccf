<!-- One step before a class: keeps the whole site in this browser, and says what is held. -->
<script lang="ts">
  import { MB } from '../../skills/limits';
  import { HEAVY_PARTS } from '../../workspace/formats/site-layout';
  import Dialog from '../kit/Dialog.svelte';
  import { messageOf } from '../state/notices.svelte';
  import { hold, holdings, type Holding } from './holdings';
  import type { Part } from './parts';
  import { canStayOffline } from './stay-offline';

  const { onclose }: { onclose: () => void } = $props();
  const NAMES: Record<Part, string> = {
    app: 'The app, with its lessons, samples and recordings',
    editor: 'The code editor',
    demo: 'This site’s demo',
    ...HEAVY_PARTS,
    wllama: 'The engine for a model in the browser',
  };

  let parts: Holding[] = $state.raw([]);
  let kept: number | null = $state(null);
  let fault: string | null = $state(null);
  let serving = $state(false);

  const missing = $derived(parts.flatMap((part) => part.missing));
  const ready = $derived(serving && parts.length > 0 && missing.length === 0);

  async function update(work?: () => Promise<void>): Promise<void> {
    fault = null;
    try {
      await work?.();
      parts = await holdings();
      serving = Boolean((await navigator.serviceWorker.getRegistration())?.active);
    } catch (error) {
      fault = messageOf(error);
    }
    kept = null;
  }

  function prepare(): void {
    kept = 0;
    void update(() => hold(missing, () => (kept = (kept ?? 0) + 1)));
  }

  if (canStayOffline()) void update();
</script>

<Dialog title="Make ready for offline" {onclose}>
  {#if canStayOffline()}
    <table>
      <tbody>
        {#each parts as { part, bytes, missing } (part)}
          <tr data-testid="offline-part">
            <th>{NAMES[part]}</th>
            <td class="soft">{bytes > 0 ? `${(bytes / MB).toFixed(1)} MB` : ''}</td>
            <td>
              <span class={['tag', { good: missing.length === 0 }]}>
                {missing.length === 0 ? 'Kept' : 'Not yet'}
              </span>
            </td>
          </tr>
        {/each}
      </tbody>
    </table>
    <p class="soft">
      They are kept in this browser, through updates, and so are your workspaces. A model is not part of it:
      download one under <b>In this browser</b>, or run a local server.
    </p>
    {#if fault}<p class="callout bad" role="alert">Not ready. {fault}</p>{/if}
    {#if ready}<p class="callout good" role="status">Ready. This address now opens with no network.</p>{/if}
  {:else}
    <p>
      This page cannot be kept: that needs https or localhost, and a browser that allows it. If it is served
      by this computer or your room’s network, it needs no internet anyway.
    </p>
  {/if}
  {#snippet footer()}
    {#if kept !== null}
      <progress class="grow" aria-label="Files kept" value={kept} max={missing.length}></progress>
    {:else}
      <span class="grow"></span>
    {/if}
    {#if ready || !canStayOffline()}
      <button class="button primary" onclick={onclose}>Done</button>
    {:else}
      <button class="button primary" disabled={kept !== null} onclick={prepare}>Keep everything</button>
    {/if}
  {/snippet}
</Dialog>

<style>
  th {
    padding-left: 0;
    font-weight: 400;
  }
  td {
    padding-right: 0;
    text-align: right;
    white-space: nowrap;
  }
</style>
