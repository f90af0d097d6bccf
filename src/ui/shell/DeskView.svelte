<!-- The whole screen, for one workspace. It is mounted afresh when another is opened. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import m from '#messages/shell';
  import type { OnEmbedder } from '../state/model/meaning.svelte';
  import type { Model } from '../../models/model';
  import BudgetBar from '../budget/BudgetBar.svelte';
  import ImportLayer from '../import/ImportLayer.svelte';
  import Late from '../kit/Late.svelte';
  import { stayOffline } from '../offline/stay-offline';
  import Intro from '../run/Intro.svelte';
  import { provideDesk, useApp } from '../state/app.svelte';
  import { Desk } from '../state/desk.svelte';
  import type { Learner } from '../state/learn/learner.svelte';
  import type { OpenWorkspace } from '../state/open-workspace.svelte';
  import Header from './Header.svelte';
  import Playground from './Playground.svelte';

  const { workspace }: { workspace: OpenWorkspace } = $props();
  const app = useApp();
  const opened = untrack(() => workspace);
  const { timeline, selection, scales, analysis, chat, scriptRuns } = provideDesk(new Desk(app, opened));
  let configuring = $state(false);
  const onsettings = (): void => void (configuring = true);

  const view = $derived(app.route.view);

  const experimenting = $derived(view !== 'playground' && view !== 'learn');
  let experimented = $state(false);
  $effect.pre(() => {
    if (experimenting) experimented = true;
  });

  // Three views share the learner, who arrives late with the text of the whole course.
  const openedAs = opened.id;
  let learner: Learner | undefined = $state.raw();
  $effect(() => {
    if (learner || !(view === 'learn' || workspace.lessons.size > 0 || app.presenting)) return;
    const uses = { workspace, timeline, selection, scales, analysis, chat, scriptRuns, route: app.route };
    import('../state/learn/learner.svelte').then(
      ({ Learner }) => (learner ??= new Learner(uses, openedAs)),
      () => app.notices.error(m.missing.lessons()),
    );
  });

  // The tokenizer has the network to itself. Where a service worker is refused, the app still works online.
  $effect(() => {
    if (!analysis.canCount || import.meta.env.DEV) return;
    stayOffline(app).catch(() => undefined);
  });
</script>

<div class="desk" data-view={view}>
  <Header {onsettings} />
  {#if app.library.demo}
    <Late load={() => import('../share/DemoNote.svelte')} />
  {/if}
  {#if view === 'playground' && !app.presenting}<Intro />{/if}
  <BudgetBar
    {onsettings}
    oncatalog={view === 'catalog' ? undefined : () => app.route.go('catalog')}
    folded={experimenting}
  />
  <div class="floor">
    <main>
      <!-- Hidden rather than unmounted, so that the editor keeps its undo history. -->
      <div class="view" hidden={view !== 'playground'}><Playground {onsettings} /></div>
      {#if experimented}
        <div class="view" hidden={!experimenting}><Late load={() => import('./Experiments.svelte')} /></div>
      {/if}
      {#if view === 'learn' && learner}
        <div class="view">
          <Late load={() => import('../learn/LearnView.svelte')} props={{ learner, offline }} />
        </div>
      {/if}
    </main>
    {#if learner && workspace.lessons.size > 0}<Late
        load={() => import('../learn/LessonPanel.svelte')}
        props={{ learner }}
      />{/if}
  </div>
  {#if learner && app.presenting}
    <Late load={() => import('../presenter/Presenter.svelte')} props={{ learner, paneSwitch }} />
  {/if}
  <ImportLayer />
</div>

{#snippet paneSwitch(learner: Learner)}
  <Late load={() => import('../learn/PaneSwitch.svelte')} props={{ learner }} />
{/snippet}
{#snippet offline(onclose: () => void)}
  <Late load={() => import('../offline/OfflineDialog.svelte')} props={{ onclose }} />
{/snippet}
{#snippet inPage(onready: (model: Model) => void)}
  <Late load={() => import('../in-page/InPagePanel.svelte')} props={{ onready }} />
{/snippet}
{#snippet inPageEmbedder(onready: OnEmbedder)}
  <Late load={() => import('../in-page/EmbedderPanel.svelte')} props={{ onready }} />
{/snippet}
{#if app.connection.open}
  <Late
    load={() => import('../model/ModelDialog.svelte')}
    props={{ connection: app.connection, inPage, inPageEmbedder }}
  />
{/if}
{#if configuring}<Late
    load={() => import('../agent/AgentDialog.svelte')}
    props={{ onclose: () => void (configuring = false) }}
  />{/if}

<style>
  .desk {
    display: flex;
    flex-direction: column;
    height: 100dvh;
  }
  .floor {
    display: flex;
    flex: 1;
    gap: 0.9rem;
    min-height: 0;
    padding: 0.9rem 1.4rem 1.2rem;
  }
  main,
  .view:not([hidden]) {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  }
  main {
    flex: 1;
    min-width: 0;
    container: main / inline-size;
  }
  /* The bar is the playground's. Elsewhere it gives way when room is short. */
  [data-view='learn'] > :global([data-area='budget']),
  :global([data-presenting]) .desk:not([data-view='playground']) > :global([data-area='budget']) {
    display: none;
  }
  @media (height < 600px), (width < 700px) {
    .desk:not([data-view='playground']) > :global([data-area='budget']) {
      display: none;
    }
  }
  :global([data-presenting]) .floor {
    gap: 0.5rem;
    padding-block: 0.5rem;
  }
  @media (width < 1000px), (height < 600px) {
    .floor {
      gap: 0.5rem;
      padding: 0.5rem;
    }
  }
  @media (width < 700px) {
    .desk {
      height: auto;
      min-height: calc(100dvh - 3.4rem);
    }
    .floor {
      flex-direction: column-reverse;
    }
  }
</style>
