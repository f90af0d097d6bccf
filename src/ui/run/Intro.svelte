<!-- What a newcomer sees first: what a skill is, its three layers, and one run to watch. -->
<script lang="ts">
  import m from '#messages/run';
  import { sentences } from '../../messages/format';
  import Late from '../kit/Late.svelte';
  import LayerMark from '../kit/LayerMark.svelte';
  import { useApp, useDesk } from '../state/app.svelte';
  import { messageOf } from '../state/notices.svelte';
  import { readPreference, writePreference } from '../state/preference';
  import { firstRun, isForeignRecording, loadRecordings } from '../state/recordings';

  const app = useApp();
  const { workspace, timeline, selection, chat } = useDesk();
  const LAYERS = ['catalog', 'body', 'file'] as const;

  let dismissed = $state(readPreference('introduced') !== null);

  const isGuest = $derived(workspace.lessons.size > 0 || app.library.header?.demo);
  const hasOwnWork = $derived(
    workspace.skills.all.some(({ sample, files }) => !sample || files.some(({ was }) => was)) ||
      workspace.runs.all.some(({ recorded }) => !recorded),
  );
  const stop = $derived(timeline.run?.recorded && timeline.stops[timeline.stepNumber - 1]);

  function dismiss(): void {
    dismissed = true;
    writePreference('introduced', 'yes');
  }

  $effect(() => {
    if (!dismissed && !isGuest && hasOwnWork) dismiss();
  });

  async function play(): Promise<void> {
    try {
      chat.play(firstRun(await loadRecordings()));
      if (timeline.recordedPick) selection.open(timeline.recordedPick);
    } catch (error) {
      app.notices.error(sentences(messageOf(error), m.intro.offline()));
    }
  }
</script>

{#if !dismissed && !isGuest && !hasOwnWork && workspace.hasSamples}
  <section class={{ telling: stop }} aria-label={m.intro.label()}>
    <h2 aria-live="polite" data-testid="intro-line">
      {#if stop}
        <span class="soft">{timeline.stepNumber}/{timeline.stops.length}</span>
        <Late load={() => import('./Narration.svelte')} props={{ event: stop.event }} />
      {:else}
        {m.intro.line()}
      {/if}
    </h2>
    <ul>
      {#each LAYERS as layer (layer)}
        <li class="row">
          <LayerMark {layer} /><b>{m.intro.what[layer]()}</b><span class="soft">{m.intro.when[layer]()}</span>
        </li>
      {/each}
    </ul>
    <div class="actions row">
      {#if !stop && isForeignRecording({ recorded: 'sample' }, workspace.skills.all)}<span class="soft small">
          {m.english()}
        </span>{/if}
      <button
        class={['button', { primary: !stop }]}
        data-testid="play-intro"
        onclick={() => (timeline.playing ? timeline.pause() : play())}
      >
        {#if timeline.playing}{m.intro.pause()}{:else if stop}{m.intro.again()}{:else}<span
            aria-hidden="true"
          >
            ▶
          </span>
          {m.intro.play()}{/if}
      </button>
      {#if stop && !timeline.playing}<a class="button primary" href="#learn">{m.intro.lessons()}</a>{/if}
    </div>
    <button class="close button quiet" aria-label={m.intro.hide()} onclick={dismiss}>✕</button>
  </section>
{/if}

<style>
  section {
    display: grid;
    grid-template: 'line actions close' 'layers actions close' / minmax(0, 1fr) auto auto;
    align-items: center;
    gap: 0.6rem 1rem;
    padding: 1.2rem 1.4rem;
    border-bottom: 1px solid var(--line);
    background: var(--l2-tint);
  }
  h2 {
    grid-area: line;
    font-size: clamp(1.5rem, 1.9vw, 2.1rem);
    font-weight: 700;
    line-height: 1.2;
    letter-spacing: -0.02em;
  }
  ul {
    display: flex;
    flex-wrap: wrap;
    grid-area: layers;
    gap: 0.3rem 2rem;
    padding: 0;
    font-size: 1.1rem;
  }
  li {
    gap: 0.45rem;
  }
  .actions {
    grid-area: actions;
  }
  .actions .button {
    padding: 0.6rem 1.3rem;
    font-size: 1.15rem;
  }
  .close {
    grid-area: close;
  }
  @media (width < 700px) {
    section {
      grid-template: 'line close' 'layers layers' 'actions actions' / minmax(0, 1fr) auto;
      align-items: start;
      column-gap: 0;
      padding: 0.9rem 0.6rem;
    }
    ul {
      font-size: 1rem;
    }
    .actions .button {
      flex: 1;
      justify-content: center;
    }
    /* The bar and the run must share the screen with it. */
    .telling h2 {
      min-height: 2lh;
      font-size: 1.25rem;
    }
    .telling ul {
      display: none;
    }
    .telling .actions .button {
      padding-block: 0.3rem;
      font-size: 1rem;
    }
  }
  @media (height < 600px) and (width >= 700px) {
    section {
      padding: 0.3rem 0.6rem;
      row-gap: 0;
    }
    h2 {
      font-size: 1.15rem;
    }
    ul {
      display: none;
    }
  }
</style>
