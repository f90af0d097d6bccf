<script lang="ts">
  import m from '#messages/learn';
  import { failureOf } from '../../agent/log';
  import { describeGoal } from '../../lessons/editing';
  import { alreadyLoaded } from '../../lessons/goals';
  import type { Step } from '../../workspace/lesson';
  import Markdown from '../kit/Markdown.svelte';
  import AnswerBox from './AnswerBox.svelte';
  import OwnSkills from './OwnSkills.svelte';
  import { useApp, useDesk } from '../state/app.svelte';
  import type { Learner } from '../state/learn/learner.svelte';
  import { VIEWS } from '../state/route.svelte';

  const { learner, step }: { learner: Learner; step: Step } = $props();
  const app = useApp();
  const { workspace, timeline, chat, analysis } = useDesk();

  /** On a projector, what to notice takes the place of what to do. */
  const brief = $derived(app.presenting && learner.done && Boolean(step.task?.debrief));

  /** The skill whose body keeps the next prompt from doing the task. A turn that has just ended is judged first. */
  const inTheWay = $derived.by(() => {
    const goal = step.task?.goal;
    const waiting = !learner.done && chat.continues && !chat.running && !analysis.pending;
    // The next prompt replaces a turn that failed.
    return goal?.kind === 'picked' && waiting && !failureOf(timeline.events)
      ? alreadyLoaded(timeline.events, goal.skill)
      : undefined;
  });

  /** Scrolls to a debrief that has just been earned. Its Markdown arrives a moment after it does. */
  function reveal(element: HTMLElement): () => void {
    const observer = new ResizeObserver(() => {
      if (earned && element.offsetHeight > 0) element.scrollIntoView({ block: 'nearest' });
    });
    observer.observe(element);
    return () => observer.disconnect();
  }

  let earned = false;
  $effect(() => {
    if (!learner.done) earned = true;
  });
</script>

<h3>{step.title}</h3>
{#if !brief}<Markdown text={step.text} views={VIEWS} />{/if}
{#if step.task}
  {const { text, goal, debrief } = $derived(step.task)}
  {const untold = $derived(describeGoal(goal, workspace.skills.all))}
  <div class={['callout stack', learner.done ? 'good' : 'info']} data-testid="task" data-done={learner.done}>
    <b class="small" role="status">{learner.done ? m.task.done() : m.task.open()}</b>
    {#if !brief && text.trim()}
      <Markdown {text} views={VIEWS} />
    {:else if !brief && untold}
      <p>{untold}</p>
    {/if}
    {#if brief && goal.kind === 'chose'}
      <p>{goal.options[goal.answer]}</p>
    {:else if goal.kind === 'chose' || (goal.kind === 'measured' && !brief)}
      <AnswerBox {learner} {goal} />
    {:else if goal.kind === 'own-skill' || goal.kind === 'downloaded'}
      <OwnSkills {learner} />
    {:else if inTheWay}
      <p>{m.task.loaded({ name: inTheWay })}</p>
    {/if}
  </div>
  <div class="debrief" aria-live="polite" {@attach reveal}>
    {#if learner.done && debrief}<Markdown text={debrief} views={VIEWS} />{/if}
  </div>
{/if}

<style>
  h3 {
    font-size: 1.2rem;
    line-height: 1.25;
    overflow-wrap: anywhere;
  }
  .callout {
    gap: 0.4rem;
  }
  :global([data-presenting]) .callout {
    gap: 0.25rem;
    padding: 0.4rem 0.6rem;
  }
  /* A suggested wording is there to be copied. */
  .callout :global(blockquote) {
    user-select: all;
  }
  .info b {
    color: var(--l2-text);
  }
  .good b {
    color: var(--talk-text);
  }
  .debrief {
    scroll-margin: 1rem;
  }
</style>
