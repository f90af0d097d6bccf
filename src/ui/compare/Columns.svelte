<!-- The columns side by side, with their bars on one scale. -->
<script lang="ts">
  import { contextOf } from '../../agent/context-of';
  import type { RunEvent } from '../../agent/events';
  import { answerOf } from '../../agent/log';
  import type { Measured } from '../../context/measure';
  import { totalOf } from '../../context/size';
  import { answerAt, answererOf, armOf, keyOf } from '../../experiments/answers/comparison';
  import { indexOf } from '../../experiments/engine/experiment';
  import { awaited } from '../kit/awaited.svelte';
  import { useDesk } from '../state/app.svelte';
  import ColumnCard from './ColumnCard.svelte';
  import { useComparer } from '../state/compare/comparer.svelte';
  import type { Outlook } from '../state/compare/outlook.svelte';

  const { outlook, repeat, differences }: { outlook: Outlook; repeat: number; differences: boolean } =
    $props();
  const { workspace, analysis, scales } = useDesk();
  const comparer = useComparer();

  const cards = $derived(
    comparer.plan.columns.map((column) => {
      const { shown, attempts } = comparer;
      const slot = { arm: shown ? armOf(shown, column) : -1, case: 0, repeat };
      const attempt = shown && attempts.get(shown.cells[indexOf(shown, slot)] ?? '');
      const answer = shown && !attempt ? answerAt(shown, slot, workspace.cells) : undefined;
      const events = (attempt ?? answer)?.events ?? [];
      return { column, attempt, answer, events, request: events.findLast(({ type }) => type === 'request') };
    }),
  );

  /** By the event of the request, so that each is measured once. */
  const measured = new WeakMap<RunEvent, Measured[]>();
  const sent = awaited(async () => {
    for (const { request, events } of cards) {
      if (!request || measured.has(request)) continue;
      const context = contextOf(events.slice(0, events.indexOf(request)));
      measured.set(request, await analysis.ask((analyser) => analyser.measure(context)));
    }
    return { measured };
  });

  const bars = $derived(
    cards.map(({ column, request }) => {
      const segments = request && sent.value?.measured.get(request);
      return segments && comparer.shown
        ? { segments, scale: scales.of(answererOf(comparer.shown)) }
        : { segments: outlook.segmentsOf(column) ?? [], scale: scales.of(comparer.model) };
    }),
  );
  const largest = $derived(Math.max(...bars.map(({ segments, scale }) => totalOf(segments, scale))));
  const first = $derived(answerOf(cards[0]?.answer?.events ?? []));
</script>

<div class={{ four: cards.length === 4 }}>
  {#each cards as { column, attempt, answer }, index (keyOf(column))}
    {const bar = $derived(bars[index])}
    {#if bar}
      <ColumnCard
        {column}
        {attempt}
        {answer}
        {repeat}
        {...bar}
        {largest}
        planned={outlook.tokensOf(column)}
        against={differences && index > 0 ? first : ''}
      />
    {/if}
  {/each}
</div>

<style>
  div {
    display: grid;
    flex-grow: 1;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 18rem), 1fr));
    gap: 0.7rem;
  }
  @container main (42rem < width < 80rem) {
    .four {
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }
  }
</style>
