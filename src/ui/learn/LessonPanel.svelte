<!-- The open workspace's lesson, beside the real interface. -->
<script lang="ts">
  import m from '#messages/learn';
  import { onMount } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import { withNames } from '../../lessons/renamed';
  import { useApp, useDesk } from '../state/app.svelte';
  import type { Learner } from '../state/learn/learner.svelte';
  import Finished from './Finished.svelte';
  import LessonEditor from './LessonEditor.svelte';
  import LessonMenu from './LessonMenu.svelte';
  import LessonNav from './LessonNav.svelte';
  import PaneSwitch from './PaneSwitch.svelte';
  import StepCard from './StepCard.svelte';

  const { learner }: { learner: Learner } = $props();
  const app = useApp();
  const { analysis } = useDesk();
  const narrow = new MediaQuery('700px <= width < 1100px');
  let folded = $state(false);

  /** Presenter mode has a switch of its own. */
  const cramped = $derived(narrow.current && !app.presenting && app.route.view === 'playground');

  onMount(() => learner.arrive(Boolean(app.library.header?.demo)));
  $effect(() => learner.watch());

  // A new step, or a task just done, has something to say.
  $effect(() => {
    void [learner.index, learner.done];
    folded = false;
  });
</script>

{#if learner.lesson}
  {const { title } = $derived(learner.lesson)}
  <aside
    class={['panel', { folded }]}
    aria-label={m.panel.label()}
    data-area="lesson"
    hidden={app.route.view === 'learn'}
  >
    <div class="panel-head">
      {#if !folded}
        <h2 class={cramped ? 'visually-hidden' : 'grow'}>{title || m.panel.label()}</h2>
        {#if cramped}<div class="grow"><PaneSwitch {learner} /></div>{/if}
        <LessonMenu {learner} />
      {/if}
      <button
        class="button quiet"
        aria-label={folded ? m.panel.show() : m.panel.fold()}
        title={folded ? m.panel.show() : m.panel.fold()}
        onclick={() => (folded = !folded)}
      >
        {folded ? '«' : '»'}
      </button>
    </div>
    {#if !folded}
      {#key learner.index}
        <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
        <div class="content stack grow" tabindex="0" bind:this={learner.notes}>
          {#if learner.editing}
            <LessonEditor {learner} />
          {:else if learner.progress?.finished}
            <Finished {learner} />
          {:else if learner.progress && learner.step}
            {#if learner.rejoinedAt === learner.index}<p class="soft small">{m.panel.rejoined()}</p>{/if}
            <StepCard
              {learner}
              step={learner.builtIn ? withNames(learner.step, analysis.skills) : learner.step}
            />
          {:else}
            <p>{m.panel.waiting({ count: learner.length })}</p>
            {#if learner.length > 0}
              <p><button class="button primary" onclick={() => learner.goTo(0)}>{m.panel.start()}</button></p>
            {/if}
          {/if}
        </div>
      {/key}
      {#if learner.progress && !learner.progress.finished && !app.presenting}<LessonNav {learner} />{/if}
    {/if}
  </aside>
{/if}

<style>
  aside {
    flex: none;
    --width: clamp(15rem, 22vw, 25rem);
    width: var(--width);
    border-color: var(--line-strong);
  }
  :global([data-presenting]) aside {
    --width: 28vw;
  }
  /* A playground of one pane leaves room to fit a step's task under its text. */
  :global([data-pane]) aside {
    --width: 36vw;
  }
  aside[hidden] {
    display: none;
  }
  .folded {
    width: auto;
  }
  .panel-head {
    gap: 0;
    padding-right: 0.4rem;
    line-height: 1.25;
  }
  h2 {
    overflow-wrap: anywhere;
  }
  .folded .panel-head {
    padding: 0 0.2rem;
  }
  .content {
    min-height: 0;
    padding: 1rem 1.1rem;
    overflow: auto;
    outline-offset: -2px;
  }
  :global([data-presenting]) .content {
    gap: 0.5rem;
    padding: 0.6rem 0.8rem;
    line-height: 1.35;
  }
  @media (width < 1100px) {
    aside {
      --width: 30vw;
    }
  }
  @media (height < 600px) {
    .content {
      gap: 0.5rem;
      padding: 0.6rem 0.7rem;
    }
  }
  @media (width < 700px) {
    aside {
      width: auto;
    }
    .content {
      flex: none;
    }
  }
</style>
