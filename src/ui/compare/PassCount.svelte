<!-- How one column did on one check. It opens the first answer that did not pass. -->
<script lang="ts">
  import m from '#messages/compare';
  import { answerAt, seatsOf, type Check, type Comparison } from '../../experiments/answers/comparison';
  import { markNoteParts } from '../../wording/answers';
  import { useDesk } from '../state/app.svelte';
  import { useComparer } from '../state/compare/comparer.svelte';
  import AnswerDialog from './AnswerDialog.svelte';

  const { comparison, arm, check }: { comparison: Comparison; arm: number; check: Check } = $props();
  const { workspace } = useDesk();
  const comparer = useComparer();
  const { marks } = $derived(comparer);

  const { passed, of } = $derived(marks.passes(arm, check));
  const seats = $derived(
    seatsOf(comparison, arm).filter((seat) => answerAt(comparison, seat, workspace.cells)),
  );
  const unmade = $derived(seats.map((seat) => marks.at(seat, check)).find((mark) => mark?.passed === null));
  const telling = $derived(seats.find((seat) => marks.at(seat, check)?.passed !== true) ?? seats[0]);
  const tone = $derived(passed === of ? 'good' : passed === 0 ? 'bad' : 'warn');
  let open = $state(false);
</script>

{#if of > 0 || unmade}
  <button class={['tag', of > 0 && tone]} data-testid="pass-count" onclick={() => (open = true)}>
    {of > 0 ? m.checks.passes({ passed, of }) : m.answer.noResult()}
  </button>
  {#if of === 0 && unmade?.note}
    <span class="soft small">{markNoteParts(unmade.note)[0]}</span>
  {:else if of < seats.length}
    <span class="soft small">{m.checks.notCounted({ count: seats.length - of })}</span>
  {/if}
{:else}
  <span class="soft">–</span>
{/if}
{#if open && telling}<AnswerDialog {comparison} at={telling} onclose={() => (open = false)} />{/if}
