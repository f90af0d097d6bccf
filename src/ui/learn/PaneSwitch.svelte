<!-- While it is mounted, a view shows what is written or what came of it, for a screen with no room for both. -->
<script lang="ts">
  import m from '#messages/learn';
  import { untrack } from 'svelte';
  import { paneFor, promptOf } from '../../lessons/progress';
  import { useApp, useDesk } from '../state/app.svelte';
  import type { Learner } from '../state/learn/learner.svelte';

  const { learner }: { learner: Learner } = $props();
  const { workspace, timeline, selection, chat } = useDesk();
  const { route } = useApp();
  const panes = $derived(route.view === 'trials' ? m.panes.trials : m.panes.playground);
  let pane = $state('run');

  /** Shows a pane whenever `watched` changes. */
  function showOn(watched: () => unknown, next: () => string): void {
    const value = $derived(watched());
    $effect(() => {
      void value;
      pane = untrack(next);
    });
  }

  // In this order, so that a lesson's step has the last word.
  showOn(
    () => `${selection.place?.skill}/${selection.place?.file}`,
    () => 'editor',
  );
  showOn(
    () => `${timeline.run?.id} ${timeline.stepNumber} ${chat.running} ${workspace.pickExperiments.size}`,
    () => 'run',
  );
  showOn(
    () => learner.progress && learner.index,
    () => (learner.step && learner.progress ? paneFor(learner.step, learner.done) : 'run'),
  );

  $effect(() => {
    const { dataset } = document.documentElement;
    const waiting = learner.step && promptOf(learner.step) === workspace.details.draft;
    dataset.pane = pane === 'editor' && waiting ? 'editor prompt' : pane;
    return () => delete dataset.pane;
  });
</script>

<div class="row" role="group" aria-label={m.panes.label()}>
  {#each Object.entries(panes) as [id, { name, show }] (id)}
    <button class="button" aria-label={show()} aria-pressed={pane === id} onclick={() => (pane = id)}>
      {name()}
    </button>
  {/each}
</div>

<style>
  div {
    gap: 0.2rem;
  }
  button {
    padding: 0.15rem 0.5rem;
  }
</style>
