<!-- How one column did on one check. It opens the first answer that did not pass. -->
<script lang="ts">
  import { markOf, passesOf } from '../../experiments/compare/comparison';
  import type { Check, Comparison } from '../../experiments/compare/records';
  import AnswerDialog from './AnswerDialog.svelte';

  const { comparison, column, check }: { comparison: Comparison; column: number; check: Check } = $props();

  const { passed, of } = $derived(passesOf(comparison, column, check));
  const answers = $derived(comparison.answers.filter((answer) => answer.column === column));
  const unmade = $derived(
    answers.map((answer) => markOf(answer, check)).find((mark) => mark?.passed === null),
  );
  const telling = $derived(answers.find((answer) => markOf(answer, check)?.passed !== true) ?? answers[0]);
  const tone = $derived(passed === of ? 'good' : passed === 0 ? 'bad' : 'warn');
  let open = $state(false);
</script>

{#if of > 0 || unmade}
  <button class={['tag', of > 0 && tone]} data-testid="pass-count" onclick={() => (open = true)}>
    {of > 0 ? `${passed} of ${of}` : 'No result'}
  </button>
  {#if of === 0}
    <span class="soft small">{unmade?.note?.split('. ')[0]}</span>
  {:else if of < answers.length}
    <span class="soft small">{answers.length - of} not counted</span>
  {/if}
{:else}
  <span class="soft">–</span>
{/if}
{#if open && telling}<AnswerDialog {comparison} at={telling} onclose={() => (open = false)} />{/if}
