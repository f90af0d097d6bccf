<!-- A column's answers one at a time, each with its marks and the last request that was sent for it. -->
<script lang="ts">
  import { contextOf } from '../../agent/context-of';
  import { checkKey } from '../../experiments/compare/checks';
  import { titleOf } from '../../experiments/compare/columns';
  import { answerAt, markOf, type Slot } from '../../experiments/compare/comparison';
  import type { Comparison } from '../../experiments/compare/records';
  import { awaited } from '../kit/awaited.svelte';
  import Dialog from '../kit/Dialog.svelte';
  import { authorOf } from '../kit/author';
  import RequestSegments from '../kit/RequestSegments.svelte';
  import { useDesk } from '../state/app.svelte';
  import AnswerText from './AnswerText.svelte';
  import CheckLabel from './CheckLabel.svelte';

  const { comparison, at, onclose }: { comparison: Comparison; at: Slot; onclose: () => void } = $props();
  const { analysis, scales } = useDesk();

  let chosen: number | null = $state(null);
  const repeat = $derived(chosen ?? at.repeat);
  const column = $derived(comparison.columns[at.column]);
  const answer = $derived(answerAt(comparison, { column: at.column, repeat }));
  const request = awaited(async () => {
    const events = answer?.events ?? [];
    const last = (await analysis.ask((analyser) => analyser.ledger(events))).requests.at(-1);
    return (
      last && { context: contextOf(events.slice(0, last.event)), segments: last.segments, usage: last.usage }
    );
  });
</script>

<Dialog title={column ? titleOf(column, comparison.name) : ''} width="46rem" {onclose}>
  {#if comparison.repeats > 1}
    <select
      aria-label="Repeat"
      value={repeat}
      onchange={({ currentTarget }) => (chosen = Number(currentTarget.value))}
    >
      {#each { length: comparison.repeats }, index (index)}
        <option value={index}>Repeat {index + 1} of {comparison.repeats}</option>
      {/each}
    </select>
  {/if}
  {#if answer}
    <AnswerText events={answer.events} />
    <p class="soft small">{authorOf(comparison.model)}</p>
    {#each comparison.checks as check (checkKey(check))}
      {const mark = $derived(markOf(answer, check))}
      {#if mark}
        <p>
          <span class={['tag', { good: mark.passed, bad: mark.passed === false }]}>
            {mark.passed === null ? 'No result' : mark.passed ? 'Passed' : 'Failed'}
          </span>
          <CheckLabel {check} />
          <span class="soft">{mark.judge ? `${mark.judge.model}: ` : ''}{mark.note}</span>
        </p>
      {/if}
    {/each}
    {#if request.value}
      <h3>What the model saw</h3>
      <RequestSegments {...request.value} scale={scales.of(comparison.model)} />
    {/if}
  {:else}
    <p class="soft">This one has not been run.</p>
  {/if}
</Dialog>

<style>
  select {
    align-self: start;
  }
</style>
