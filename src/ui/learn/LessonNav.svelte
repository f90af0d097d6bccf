<script lang="ts">
  import type { Learner } from '../state/learn/learner.svelte';

  const { learner }: { learner: Learner } = $props();

  const last = $derived(learner.index >= learner.length - 1);
  const open = $derived(learner.step?.task !== undefined && !learner.done && !learner.editing);
  const label = $derived.by(() => {
    if (last) return learner.following ? 'Next lesson' : 'Finish';
    return open ? 'Skip' : 'Next';
  });
</script>

<div class="row">
  <button class="button" disabled={learner.index === 0} onclick={() => learner.goTo(learner.index - 1)}>
    Back
  </button>
  <span class="grow soft small" aria-live="polite">
    <span class="visually-hidden">Step</span>
    {learner.index + 1} of {learner.length}
  </span>
  <button
    class={['button', { primary: !open }]}
    disabled={last && learner.editing}
    onclick={() => learner.next()}
  >
    {label}
  </button>
</div>

<style>
  div {
    gap: 0.3rem;
    padding: 0.6rem;
    border-top: 1px solid var(--line);
    text-align: center;
    white-space: nowrap;
  }
  @media (height < 600px) {
    div {
      padding: 0.3rem 0.6rem;
    }
  }
</style>
