<script lang="ts">
  import Late from '../kit/Late.svelte';
  import { isEmbedded, isInvitation } from '../share/arrival';
  import { App, provideApp } from '../state/app.svelte';
  import Rescue from '../storage/Rescue.svelte';
  import DeskView from './DeskView.svelte';
  import NoticeList from './NoticeList.svelte';
  import { start } from './start';

  const app = provideApp(new App());
  const invited = $derived(isInvitation(app.route.hash));

  let started = false;
  $effect(() => {
    if (started || invited || isEmbedded) return;
    started = true;
    void start(app);
  });
</script>

{#if app.library.current}
  {#key app.library.current}
    <svelte:boundary onerror={(error) => reportError(error)}>
      <DeskView workspace={app.library.current} />
      {#snippet failed(error, retry)}
        <Rescue {error} {retry} />
      {/snippet}
    </svelte:boundary>
  {/key}
  {#if app.route.hash.startsWith('learn/')}<Late load={() => import('../learn/LessonAddress.svelte')} />{/if}
{/if}
{#if isEmbedded}
  <Late load={() => import('./Embed.svelte')} />
{:else if invited}
  <Late load={() => import('../share/Visit.svelte')} />
{/if}
<NoticeList />
