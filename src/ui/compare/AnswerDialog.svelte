<!-- A column's answers one at a time, each with its marks and the last request that was sent for it. -->
<script lang="ts">
  import m from '#messages/compare';
  import { contextOf } from '../../agent/context-of';
  import { describeMarkNote, titleOf } from '../../wording/answers';
  import {
    answerAt,
    answererOf,
    keyOf,
    type Comparison,
    type Seat,
  } from '../../experiments/answers/comparison';
  import { awaited } from '../kit/awaited.svelte';
  import Dialog from '../kit/Dialog.svelte';
  import { authorOf } from '../kit/author';
  import RequestSegments from '../kit/RequestSegments.svelte';
  import { useDesk } from '../state/app.svelte';
  import { useComparer } from '../state/compare/comparer.svelte';
  import AnswerText from './AnswerText.svelte';
  import CheckLabel from './CheckLabel.svelte';

  const { comparison, at, onclose }: { comparison: Comparison; at: Seat; onclose: () => void } = $props();
  const { workspace, analysis, scales } = useDesk();
  const comparer = useComparer();

  let chosen: number | null = $state(null);
  const repeat = $derived(chosen ?? at.repeat);
  const column = $derived(comparison.arms[at.arm]?.column);
  const answer = $derived(answerAt(comparison, { ...at, repeat }, workspace.cells));
  const request = awaited(async () => {
    const events = answer?.events ?? [];
    const last = (await analysis.ask((analyser) => analyser.ledger(events))).requests.at(-1);
    return (
      last && { context: contextOf(events.slice(0, last.event)), segments: last.segments, usage: last.usage }
    );
  });
</script>

<Dialog title={column ? titleOf(column, comparer.name) : ''} width="46rem" {onclose}>
  {#if comparison.repeats > 1}
    <select
      aria-label={m.status.repeat()}
      value={repeat}
      onchange={({ currentTarget }) => (chosen = Number(currentTarget.value))}
    >
      {#each { length: comparison.repeats }, index (index)}
        <option value={index}>{m.answer.repeatOf({ repeat: index + 1, repeats: comparison.repeats })}</option>
      {/each}
    </select>
  {/if}
  {#if answer}
    <AnswerText events={answer.events} />
    <p class="soft small">{authorOf(answererOf(comparison))}</p>
    {#each comparer.plan.checks as check (keyOf(check))}
      {const mark = $derived(comparer.marks.at({ ...at, repeat }, check))}
      {#if mark}
        {const said = $derived(mark.note ? describeMarkNote(mark.note) : '')}
        <p>
          <span class={['tag', { good: mark.passed, bad: mark.passed === false }]}>
            {mark.passed === null ? m.answer.noResult() : mark.passed ? m.answer.passed() : m.answer.failed()}
          </span>
          <CheckLabel {check} />
          <span class="soft">{mark.judge ? m.answer.judgeSaid({ judge: mark.judge, said }) : said}</span>
        </p>
      {/if}
    {/each}
    {#if request.value}
      <h3>{m.answer.saw()}</h3>
      <RequestSegments {...request.value} scale={scales.of(answererOf(comparison))} />
    {/if}
  {:else}
    <p class="soft">{m.answer.notRun()}</p>
  {/if}
</Dialog>

<style>
  select {
    align-self: start;
  }
</style>
