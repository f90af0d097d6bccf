<!-- Presenter mode: large type, and a strip that steps through the run and the lesson. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { useApp, useDesk } from '../state/app.svelte';
  import type { Learner } from '../state/learn/learner.svelte';
  import { advance, type Advance } from './advance';
  import { directionOf, turnPage } from './clicker';

  /** `paneSwitch` chooses between the editor and the run. */
  const { learner, paneSwitch }: { learner: Learner; paneSwitch: Snippet<[Learner]> } = $props();
  const app = useApp();
  const { timeline, chat } = useDesk();

  const run = $derived({
    at: timeline.stepNumber,
    of: app.route.view === 'playground' ? timeline.stops.length : 0,
  });
  const lesson = $derived({
    at: learner.progress ? learner.index + 1 : 0,
    of: app.route.view === 'learn' ? 0 : learner.length + (learner.following ? 1 : 0),
  });
  const moves = (by: 1 | -1): Advance => (chat.running ? null : advance(by, run, lesson));

  /** What the next click does, so that the presenter need not remember. */
  const coming = $derived.by(() => {
    const what = moves(1);
    if (what === 'run') return `Next: step ${run.at + 1} of the run`;
    if (what === 'replay') return 'Next: the run from its start';
    if (what !== 'lesson')
      return lesson.at > 0 ? '' : 'Run a prompt. Arrow keys or a clicker then step through it.';
    const next = learner.lesson?.steps[lesson.at];
    return next ? `Next: ${next.title}` : `Next lesson: ${learner.following?.lesson.title}`;
  });

  function step(by: 1 | -1): void {
    const what = moves(by);
    if (what !== 'run' && by === 1 && turnPage(learner.notes)) return;
    if (what === 'run') timeline.step(by);
    else if (what === 'lesson' && by === 1) learner.next();
    else if (what === 'lesson') learner.goTo(learner.index - 1);
    else if (what === 'replay') timeline.showUpTo((timeline.stops[0]?.index ?? 0) + 1);
  }

  function onkeydown(event: KeyboardEvent): void {
    const by = directionOf(event);
    if (!by || !(moves(by) || learner.notes)) return;
    event.preventDefault();
    step(by);
  }

  $effect(() => {
    const { dataset } = document.documentElement;
    dataset.presenting = '';
    return () => delete dataset.presenting;
  });
</script>

<svelte:window {onkeydown} />

<section class="row" aria-label="Presenter">
  <button class="button" aria-label="Step back" disabled={!moves(-1)} onclick={() => step(-1)}>←</button>
  <button class="button" aria-label="Step forward" disabled={!moves(1)} onclick={() => step(1)}>→</button>
  {#if lesson.at > 0 && lesson.of > 0}<b>{lesson.at} of {learner.length}</b>{/if}
  <p class="grow clip soft">{coming}</p>
  {#if app.route.view === 'playground'}{@render paneSwitch(learner)}{/if}
  <button class="button" onclick={() => (app.presenting = false)}>Stop presenting</button>
</section>

<style>
  /* 18px at 1280×720. All sizes are in rem, so the whole interface follows. */
  :global(html[data-presenting]) {
    font-size: max(14px, min(1.40625vw, 2.5vh));
  }
  :global(html[data-presenting] .panel-head) {
    min-height: 2.7rem;
  }
  /* Edge offers a button that shows what is typed in a password field. */
  :global(html[data-presenting] ::-ms-reveal) {
    display: none;
  }
  section {
    flex: none;
    padding: 0.3rem 1.4rem;
    border-top: 1px solid var(--line);
    background: var(--panel);
  }
  b {
    flex: none;
  }
  .button {
    padding-block: 0.15rem;
  }
</style>
