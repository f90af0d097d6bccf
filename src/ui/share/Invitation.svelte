<!-- Fetches the demo that a `#demo=` or `#open=` fragment offers. It asks first before it goes to another host. -->
<script lang="ts">
  import common from '#messages/common';
  import m from '#messages/visit';
  import { onMount } from 'svelte';
  import { readDemo } from '../../workspace/formats/demo';
  import { fromFragment } from '../../workspace/formats/link';
  import type { Restored } from '../../workspace/restore';
  import Dialog from '../kit/Dialog.svelte';
  import Rich from '../kit/Rich.svelte';
  import { messageOf } from '../state/notices.svelte';
  import { addressIn, fetchDemo, isOwnOrigin, Unreachable } from './fetch-demo';

  interface Props {
    hash: string;
    ondemo: (demo: Restored) => void;
    /** Opens a copy from an earlier fetch, if there is one, and says whether there was. */
    onunreachable?: () => Promise<boolean>;
    onclose: () => void;
  }
  const { hash, ondemo, onunreachable, onclose }: Props = $props();

  let elsewhere: URL | null = $state.raw(null);
  let fetching = $state(false);
  let fault: string | null = $state(null);
  let wanted = true;

  async function receive(fetchText: () => Promise<string | null>): Promise<void> {
    fetching = true;
    try {
      const text = await fetchText();
      const demo = text === null ? null : await readDemo(text);
      if (demo && wanted) {
        elsewhere = null;
        ondemo(demo);
      }
    } catch (error) {
      if (error instanceof Unreachable && wanted && (await onunreachable?.())) elsewhere = null;
      else fault = messageOf(error);
    }
    fetching = false;
  }

  async function textOffered(): Promise<string | null> {
    if (hash.startsWith('demo=')) return fromFragment(hash);
    const url = addressIn(hash);
    if (isOwnOrigin(url)) return fetchDemo(url);
    elsewhere = url;
    return null;
  }

  onMount(() => {
    void receive(textOffered);
    return () => (wanted = false);
  });
</script>

{#if fault}
  <Dialog title={m.failed.title()} width="30rem" {onclose}>
    <p class="callout bad" role="alert">{fault}</p>
    <p class="soft">{m.failed.safe()}</p>
    {#snippet footer()}<button class="button primary" onclick={onclose}>{m.failed.goOn()}</button>{/snippet}
  </Dialog>
{:else if elsewhere}
  {const url = $derived(elsewhere)}
  <Dialog title={m.elsewhere.title()} width="30rem" {onclose}>
    <p>
      <Rich text={m.elsewhere.asks({ host: url.host })} />
    </p>
    <pre class="callout">{url.href}</pre>
    <p class="soft">{m.elsewhere.safe()}</p>
    {#snippet footer()}
      <button class="button" onclick={onclose}>{common.cancel()}</button>
      <button class="button primary" disabled={fetching} onclick={() => receive(() => fetchDemo(url))}>
        {fetching ? m.elsewhere.fetching() : m.elsewhere.fetch()}
      </button>
    {/snippet}
  </Dialog>
{/if}
