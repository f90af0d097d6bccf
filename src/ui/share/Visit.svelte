<!-- Takes up the invitation in the address. It stays there on the front page, so that the page can be passed on. -->
<script lang="ts">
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
    if (isDemoSite) await noteArrivalByLink(library);
    await openDemo(app, demo);
  }
</script>

{#key route.hash}
  <Invitation hash={route.hash} ondemo={take} onclose={() => route.replace('playground')} />
{/key}
