<!-- The page under `?embed`. It shows a demo from memory, and stores no workspace. -->
<script lang="ts">
  import m from '#messages/shell';
  import { readDemo } from '../../workspace/formats/demo';
  import type { Restored } from '../../workspace/restore';
  import type { Workspace } from '../../workspace/workspace';
  import { useApp } from '../state/app.svelte';
  import { messageOf } from '../state/notices.svelte';
  import { reportLosses } from '../state/storage/backup';
  import { isDemoSite, isInvitation } from '../state/arrival';
  import EmbedView from './EmbedView.svelte';
  import Invitation from '../share/Invitation.svelte';
  import { fetchSiteDemo } from '../share/site-demo';

  const { route, notices } = useApp();
  const { hash } = route;

  let demo: Workspace | null = $state.raw(null);
  let fault: string | null = $state(null);

  function show({ workspace, lost }: Restored): void {
    demo = workspace;
    reportLosses(notices, workspace.details.name, lost);
  }

  if (isDemoSite && !isInvitation(hash))
    fetchSiteDemo()
      .then(readDemo)
      .then(show)
      .catch((error) => (fault = messageOf(error)));
  else if (!isInvitation(hash)) fault = m.embed.empty();
</script>

{#if demo}
  <EmbedView {demo} />
{:else if fault}
  <main><p class="callout bad" role="alert">{fault}</p></main>
{:else if isInvitation(hash)}
  <Invitation {hash} ondemo={show} onclose={() => (fault = m.embed.declined())} />
{/if}

<style>
  main {
    padding: 1rem;
  }
</style>
