<!-- Takes up the invitation in the address. It stays there on the front page, so that the page can be passed on. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Restored } from '../../workspace/restore';
  import { useApp } from '../state/app.svelte';
  import { openDemo } from '../state/storage/open-file';
  import { isDemoSite } from '../state/arrival';
  import Invitation from './Invitation.svelte';
  import { noteArrivalByLink } from './site-demo';

  const app = useApp();
  const { library, route } = app;

  async function take(demo: Restored): Promise<void> {
    // Back leads here from the visitor's copy, and must not take their edits off the screen.
    if (library.header?.copyOf === demo.workspace.id) return route.replace('playground');
    history.replaceState({ demo: demo.workspace.id }, '');
    if (isDemoSite) await noteArrivalByLink(library);
    await openDemo(app, demo);
  }

  /** Back to the open demo's own invitation. Taking it up again would fetch it again, and drop an unsent prompt. */
  function isTaken(): boolean {
    const { header } = library;
    const id: unknown = history.state?.demo;
    return header !== undefined && (header.copyOf ?? header.id) === id;
  }

  $effect(() => {
    if (route.hash && untrack(() => isTaken() && library.header?.copyOf)) route.replace('playground');
  });
</script>

{#key route.hash}
  {#if !untrack(isTaken)}
    <Invitation hash={route.hash} ondemo={take} onclose={() => route.replace('playground')} />
  {/if}
{/key}
