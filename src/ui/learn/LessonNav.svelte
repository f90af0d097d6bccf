<script lang="ts">
  import m from '#messages/learn';
  import Rich from '../kit/Rich.svelte';
  import type { Learner } from '../state/learn/learner.svelte';

  const { learner }: { learner: Learner } = $props();

  const last = $derived(learner.index >= learner.length - 1);
  const open = $derived(learner.step?.task !== undefined && !learner.done && !learner.editing);
  const label = $derived.by(() => {
    if (last) return learner.following ? m.nav.nextLesson() : m.nav.finish();
    return open ? m.nav.skip() : m.nav.next();
  });
</script>

<div class="row">
  <button class="button" disabled={learner.index === 0} onclick={() => learner.goTo(learner.index - 1)}>
    {m.nav.back()}
  </button>
  <span class="grow soft small" aria-live="polite">
    <Rich text={m.nav.place({ step: learner.index + 1, of: learner.length })}>
      {#snippet unseen(words)}<span class="visually-hidden">{words}</span>{/snippet}
    </Rich>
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
