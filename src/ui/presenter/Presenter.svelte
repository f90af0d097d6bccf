<!-- Presenter mode: large type, and a strip that steps through the run and the lesson. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import m from '#messages/presenter';
  import { promptOf } from '../../lessons/progress';
  import { abilitiesOf } from '../../models/abilities';
  import { useApp, useDesk } from '../state/app.svelte';
  import type { Learner } from '../state/learn/learner.svelte';
  import { advance, type Advance } from './advance';
  import { directionOf, turnPage, turnView, viewBox } from './clicker';

  /** `paneSwitch` chooses between the editor and the run. */
  const { learner, paneSwitch }: { learner: Learner; paneSwitch: Snippet<[Learner]> } = $props();
  const app = useApp();
  const { workspace, timeline, chat } = useDesk();

  /** The open step's prompt has been sent. One that fails comes back to the box, and must not hold up the lesson. */
  let sent = $state(false);

  const stepAt = $derived(learner.progress && learner.index);
  /** Noted afresh by "Start again", which may leave the step as it is. */
  const given = $derived(learner.progress?.given);
  $effect(() => {
    void [stepAt, given, learner.setUp];
    sent = false;
  });

  const inPlayground = $derived(app.route.view === 'playground');
  const experimenting = $derived(!inPlayground && app.route.view !== 'learn');
  const promptWaits = $derived(
    Boolean(
      inPlayground &&
      learner.progress &&
      learner.step &&
      !learner.editing &&
      promptOf(learner.step) === workspace.details.draft &&
      (!learner.done || learner.setUp?.done) &&
      !sent,
    ),
  );
  /** A key that pages through a lesson must never spend money. */
  const billed = $derived(abilitiesOf(app.connection.model.info).billed);
  const stage = $derived({
    run: { at: timeline.stepNumber, of: inPlayground ? timeline.stops.length : 0 },
    lesson: {
      at: learner.progress ? learner.index + 1 + Number(learner.progress.finished ?? false) : 0,
      of: app.route.view === 'learn' || learner.length === 0 ? 0 : learner.length + (learner.editing ? 0 : 1),
    },
    prompt: promptWaits && !billed,
  });
  const moves = (by: 1 | -1): Advance => (chat.running ? null : advance(by, stage));

  /** What the next click does, so that the presenter need not remember. */
  const coming = $derived.by(() => {
    const what = moves(1);
    if (what === 'run') return m.next.run({ step: stage.run.at + 1 });
    if (what === 'prompt') return m.next.prompt();
    if (what === 'lesson') {
      if (promptWaits) return m.next.billed();
      const next = learner.lesson?.steps[stage.lesson.at];
      if (next)
        return next.title.trim()
          ? m.next.step({ title: next.title })
          : m.next.untitled({ step: stage.lesson.at + 1 });
      return learner.following ? m.next.lesson({ title: learner.following.lesson.title }) : m.next.finish();
    }
    if (chat.running || stage.lesson.at > 0) return '';
    if (experimenting) return m.next.scroll();
    return stage.run.of > 0 ? m.next.end() : m.next.start();
  });

  /** Whatever is on screen is read to its end before anything moves. */
  function turnsPage(what: Advance): boolean {
    if (inPlayground && turnPage(document.querySelector('[data-area=run] [aria-current=step]'))) return true;
    return what !== 'run' && turnPage(learner.notes?.lastElementChild);
  }

  function step(by: 1 | -1): void {
    const what = moves(by);
    if (by === 1 && turnsPage(what)) return;
    if (experimenting && turnView(by)) return;
    if (what === 'run') timeline.step(by);
    else if (what === 'prompt') void send();
    else if (what === 'lesson') {
      // The box is about to be filled, and would then keep the arrows for itself.
      if (document.activeElement instanceof HTMLTextAreaElement) document.activeElement.blur();
      if (experimenting) viewBox()?.scrollTo(0, 0);
      if (by === 1) learner.next();
      else learner.goTo(stage.lesson.at - 2);
    }
  }

  async function send(): Promise<void> {
    sent = true;
    await chat.send({ prompt: workspace.details.draft.trim() });
  }

  function onkeydown(event: KeyboardEvent): void {
    const by = directionOf(event);
    if (!by || !(moves(by) || learner.notes || stage.run.of > 0 || experimenting)) return;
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

<section class="row" aria-label={m.label()}>
  <button
    class="button"
    aria-label={m.back()}
    disabled={!moves(-1) && !experimenting}
    onclick={() => step(-1)}
  >
    ←
  </button>
  <button class="button" aria-label={m.forward()} disabled={chat.running} onclick={() => step(1)}>→</button>
  {#if stage.lesson.at > 0 && stage.lesson.of > 0}<b>
      {m.place({ at: learner.index + 1, of: learner.length })}
    </b>{/if}
  <p class="grow clip soft">{coming}</p>
  {#if stage.run.of > 1 && stage.run.at === stage.run.of && !chat.running}
    <button class="button" onclick={() => timeline.rewind()}>{m.replay()}</button>
  {/if}
  {#if inPlayground || (app.route.view === 'trials' && learner.lesson)}{@render paneSwitch(learner)}{/if}
  <button class="button" onclick={() => (app.presenting = false)}>{m.stop()}</button>
</section>

<style>
  /* 18px at 1280×720. All sizes are in rem, so the whole interface follows. */
  :global(html[data-presenting]) {
    font-size: max(14px, min(1.40625vw, 2.5vh));
  }
  :global(html[data-presenting] .panel-head) {
    min-height: 2.2rem;
  }
  :global(html[data-presenting] .panel .button) {
    padding-block: 0.15rem;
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
