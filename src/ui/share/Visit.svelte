<!-- Takes up the invitation in the address. It stays there on the front page, so that the page can be passed on. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Restored } from '../../workspace/restore';
  import { useApp } from '../state/app.svelte';
  import { lastOpenInTab } from '../state/storage/browser';
  import { openDemo, resumeClass } from '../state/storage/open-demo';
  import { isDemoSite } from '../state/arrival';
  import { readPreference, writePreference } from '../state/preference';
  import Invitation from './Invitation.svelte';
  import { noteArrivalByLink, sayReplaced } from './site-demo';

  const app = useApp();
  const { library, route } = app;

  async function take(demo: Restored): Promise<void> {
    // Back leads here from the visitor's copy, and must not take their edits off the screen. It may load the page anew.
    const last = (await library.list()).find(({ id }) => id === lastOpenInTab());
    if (!library.current && last?.copyOf === demo.workspace.id) await library.open(last.id);
    if (library.header?.copyOf === demo.workspace.id) return route.replace('playground');
    history.replaceState({ demo: demo.workspace.id }, '');
    const earlier = readPreference(route.hash);
    // The history's state does not survive the first reload under the service worker.
    if (route.hash.startsWith('open=')) writePreference(route.hash, demo.workspace.id);
    if (isDemoSite) await noteArrivalByLink(library);
    await openDemo(app, demo);
    if (!earlier || earlier === demo.workspace.id) return;
    const copyId = await library.latestCopyOf(earlier);
    const copy = (await library.list()).find(({ id }) => id === copyId);
    // A learner who has only answered questions has no copy: their ticks are on the earlier demo.
    if (copy || (await library.has(earlier))) sayReplaced(app, copy);
  }

  /** Back to the open demo's own invitation. Taking it up again would fetch it again, and drop an unsent prompt. */
  const isTaken = (): boolean => library.demo !== undefined && library.demo === history.state?.demo;

  /** With no network, the demo that this address last gave will do. */
  async function openKept(): Promise<boolean> {
    const id = readPreference(route.hash);
    if (!id || !(await library.has(id))) return false;
    history.replaceState({ demo: id }, '');
    await library.open(id);
    if (library.header?.id !== id) return false;
    if (await resumeClass(library)) route.replace('playground');
    return true;
  }

  $effect(() => {
    if (route.hash && untrack(() => isTaken() && library.header?.copyOf)) route.replace('playground');
  });
</script>

{#key route.hash}
  {#if !untrack(isTaken)}
    <Invitation
      hash={route.hash}
      ondemo={take}
      onunreachable={openKept}
      onclose={() => route.replace('playground')}
    />
  {/if}
{/key}
