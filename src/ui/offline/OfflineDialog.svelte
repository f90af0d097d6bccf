<!-- One step before a class: keeps the whole site in this browser, and says what is held. -->
<script lang="ts">
  import m from '#messages/offline';
  import { sentences } from '../../messages/format';
  import { MB } from '../../skills/limits';
  import Dialog from '../kit/Dialog.svelte';
  import Rich from '../kit/Rich.svelte';
  import { messageOf } from '../state/notices.svelte';
  import { hold, holdings, type Holding } from './holdings';

  import { canStayOffline } from './stay-offline';

  const { onclose }: { onclose: () => void } = $props();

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

<Dialog title={m.title()} {onclose}>
  {#if canStayOffline()}
    <table>
      <tbody>
        {#each parts as { part, bytes, missing } (part)}
          <tr data-testid="offline-part">
            <th>{m.parts[part]()}</th>
            <td class="soft">{bytes > 0 ? `${(bytes / MB).toFixed(1)} MB` : ''}</td>
            <td>
              <span class={['tag', { good: missing.length === 0 }]}>
                {missing.length === 0 ? m.kept() : m.notYet()}
              </span>
            </td>
          </tr>
        {/each}
      </tbody>
    </table>
    <p class="soft">
      <Rich text={m.about()} />
    </p>
    {#if fault}<p class="callout bad" role="alert">{sentences(m.notReady(), fault)}</p>{/if}
    {#if ready}<p class="callout good" role="status">{m.ready()}</p>{/if}
  {:else}
    <p>
      {m.impossible()}
    </p>
  {/if}
  {#snippet footer()}
    {#if kept !== null}
      <progress class="grow" aria-label={m.progress()} value={kept} max={missing.length}></progress>
    {:else}
      <span class="grow"></span>
    {/if}
    {#if ready || !canStayOffline()}
      <button class="button primary" onclick={onclose}>{m.done()}</button>
    {:else}
      <button class="button primary" disabled={kept !== null} onclick={prepare}>{m.keep()}</button>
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
