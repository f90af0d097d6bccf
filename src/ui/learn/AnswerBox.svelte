<!-- Takes the answer to a question: one of its options, or a figure read from the bar. -->
<script lang="ts">
  import m from '#messages/learn';
  import type { Goal } from '../../workspace/lesson';
  import { useDesk } from '../state/app.svelte';
  import type { Learner } from '../state/learn/learner.svelte';

  const { learner, goal }: { learner: Learner; goal: Extract<Goal, { kind: 'chose' | 'measured' }> } =
    $props();
  const { analysis } = useDesk();
  let typed = $state('');

  const wrong = $derived(learner.answer !== null && !learner.done && !analysis.pending);

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    // A Chinese input method may give full-width digits.
    learner.answer = Number(typed.normalize('NFKC').replace(/\D/g, ''));
  }
</script>

{#if goal.kind === 'chose'}
  {#each goal.options as option, index (index)}
    <button
      class="option"
      aria-pressed={index === (learner.done ? goal.answer : learner.answer)}
      onclick={() => (learner.answer = index)}
    >
      {option}
    </button>
  {/each}
{:else}
  <form class="row" {onsubmit}>
    <input
      class="grow"
      aria-label={m.task.tokens()}
      inputmode="numeric"
      required
      readonly={learner.done}
      bind:value={typed}
    />
    <button class="button">{m.task.check()}</button>
  </form>
{/if}
{#if wrong}
  <p role="alert">
    {m.task.wrong[goal.kind]()}
  </p>
{/if}

<style>
  .option {
    padding: 0.4rem 0.6rem;
    border: 1px solid var(--line);
    border-radius: 7px;
    background: var(--panel);
  }
  :global([data-presenting]) .option {
    padding-block: 0.15rem;
  }
  .option:hover {
    border-color: var(--line-strong);
  }
  .option[aria-pressed='true'] {
    border-color: var(--ink);
    font-weight: 600;
  }
</style>
