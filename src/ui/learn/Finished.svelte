<!-- After the last step: which tasks were done, and the way back to the others. -->
<script lang="ts">
  import m from '#messages/learn';
  import type { Learner } from '../state/learn/learner.svelte';

  const { learner }: { learner: Learner } = $props();
  const { lesson, ticked } = $derived(learner);
</script>

{#if lesson}
  {const [done, of] = $derived([ticked.length, lesson.steps.filter(({ task }) => task).length])}
  <div class={['callout', done === of ? 'good' : 'info']} role="status" data-testid="lesson-finished">
    <h3>{m.finished.heading()}</h3>
    {#if of > 0}<p>{m.finished.tasks({ done, of })}</p>{/if}
  </div>
  <ol class="field">
    {#each lesson.steps as { title, task }, index (index)}
      {const isDone = $derived(ticked.includes(index))}
      <li class="row">
        <button class="link grow" onclick={() => learner.goTo(index)}>
          {title || m.finished.step({ step: index + 1 })}
        </button>
        {#if task}<span class={['tag', { good: isDone }]}>
            {isDone ? m.done() : m.finished.skipped()}
          </span>{/if}
      </li>
    {/each}
  </ol>
  <p><a class="button" href="#learn">{m.finished.more()}</a></p>
{/if}

<style>
  h3 {
    font-size: 1.2rem;
  }
  ol {
    padding: 0;
    overflow-wrap: anywhere;
  }
</style>
