<!-- The page under `?embed`. It shows a demo from memory, and stores nothing. -->
<script lang="ts">
  import { readDemo } from '../../workspace/formats/demo';
  import type { Workspace } from '../../workspace/workspace';
  import { useApp } from '../state/app.svelte';
  import { messageOf } from '../state/notices.svelte';
  import { isDemoSite, isInvitation } from '../share/arrival';
  import EmbedView from './EmbedView.svelte';
  import Invitation from '../share/Invitation.svelte';
  import { fetchSiteDemo } from '../share/site-demo';

  const { hash } = useApp().route;

  let demo: Workspace | null = $state.raw(null);
  let fault: string | null = $state(null);

  if (isDemoSite && !isInvitation(hash))
    fetchSiteDemo()
      .then(readDemo)
      .then(({ workspace }) => (demo = workspace))
      .catch((error) => (fault = messageOf(error)));
  else if (!isInvitation(hash)) fault = 'This embed holds no demo. Copy the snippet again from Share.';
</script>

{#if demo}
  <EmbedView {demo} />
{:else if fault}
  <main><p class="callout bad" role="alert">{fault}</p></main>
{:else if isInvitation(hash)}
  <Invitation
    {hash}
    ondemo={({ workspace }) => (demo = workspace)}
    onclose={() => (fault = 'The demo was not opened.')}
  />
{/if}

<style>
  main {
    padding: 1rem;
  }
</style>
