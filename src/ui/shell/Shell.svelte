<script lang="ts">
  import { locale } from '#messages/locale';
  import m from '#messages/shell';
  import { LANGUAGES } from '../../messages/languages';
  import Late from '../kit/Late.svelte';
  import { stayOffline } from '../offline/stay-offline';
  import { FRONT, isDemoSite, isEmbedded, isInvitation, siteFront } from '../state/arrival';
  import { App, provideApp } from '../state/app.svelte';
  import { wantedLanguage } from '../state/language';
  import Rescue from '../storage/Rescue.svelte';
  import DeskView from './DeskView.svelte';
  import NoticeList from './NoticeList.svelte';

  const app = provideApp(new App());
  const wanted = wantedLanguage();
  if (wanted !== locale.language && !import.meta.env.DEV)
    app.notices.error(m.missing.language({ language: LANGUAGES[wanted] }));

  const invited = $derived(isInvitation(app.route.hash));
  const atSiteFront = $derived(siteFront !== null && !isEmbedded && app.route.hash === '');
  const atFront = $derived(app.library.header?.demo && (invited || app.route.hash === FRONT));

  $effect(() => {
    if (!siteFront) return;
    if (!atSiteFront) siteFront.remove();
    else if (!siteFront.isConnected) document.body.prepend(siteFront);
  });

  // In the workbench this waits for the tokenizer. Where a service worker is refused, the app still works online.
  $effect(() => {
    if ((atFront || atSiteFront) && app.library.current && !import.meta.env.DEV)
      stayOffline(app).catch(() => undefined);
  });

  let siteOpened = false;

  /** Opens a workspace, unless a link has. Back can still lead from that link to the site's own demo. */
  async function start(): Promise<void> {
    const { library, notices, route } = app;
    if (isDemoSite && (!library.current || atSiteFront)) {
      siteOpened = true;
      const fromFront = atSiteFront;
      await import('../share/site-demo').then(
        ({ openSiteDemo }) => openSiteDemo({ library, notices, route, fromFront }),
        () => notices.error(m.missing.demo()),
      );
    }
    if (!library.current) await library.start();
  }

  let started = false;
  $effect(() => {
    if (invited || isEmbedded || (started && (siteOpened || !atSiteFront))) return;
    started = true;
    void start();
  });
</script>

{#if app.library.current && atFront}
  {#key app.library.current}
    <Late load={() => import('../share/DemoFront.svelte')} props={{ demo: app.library.current.snapshot() }} />
  {/key}
{:else if app.library.current && !atSiteFront}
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
