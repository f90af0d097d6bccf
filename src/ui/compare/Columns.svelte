<!-- The columns side by side, with their bars on one scale. -->
<script lang="ts">
  import { contextOf } from '../../agent/context-of';
  import type { RunEvent } from '../../agent/events';
  import { answerOf } from '../../agent/log';
  import type { Measured } from '../../context/measure';
  import { totalOf } from '../../context/size';
  import { columnKey } from '../../experiments/compare/columns';
  import { answerAt, placeOf } from '../../experiments/compare/comparison';
  import { awaited } from '../kit/awaited.svelte';
  import { useDesk } from '../state/app.svelte';
  import ColumnCard from './ColumnCard.svelte';
  import { Comparer } from './comparer.svelte';
  import type { Outlook } from './outlook.svelte';

  const { outlook, repeat, differences }: { outlook: Outlook; repeat: number; differences: boolean } =
    $props();
  const desk = useDesk();
  const comparer = desk.part(Comparer);

  const cells = $derived(
    comparer.plan.columns.map((column) => {
      const { shown, runner } = comparer;
      const slot = { column: shown ? placeOf(shown, column) : -1, repeat };
      const attempt = runner.attemptAt(slot);
      const answer = shown && !attempt ? answerAt(shown, slot) : undefined;
      const events = (attempt ?? answer)?.events ?? [];
      return { column, attempt, answer, events, request: events.findLast(({ type }) => type === 'request') };
    }),
  );

  /** By the event of the request, so that each is measured once. */
  const measured = new WeakMap<RunEvent, Measured[]>();
  const sent = awaited(async () => {
    for (const { request, events } of cells) {
      if (!request || measured.has(request)) continue;
      const context = contextOf(events.slice(0, events.indexOf(request)));
      measured.set(request, await desk.analysis.ask((analyser) => analyser.measure(context)));
    }
    return { measured };
  });

  const bars = $derived(
    cells.map(({ column, request }) => {
      const segments = request && sent.value?.measured.get(request);
      return segments && comparer.shown
        ? { segments, scale: desk.scales.of(comparer.shown.model) }
        : { segments: outlook.segmentsOf(column) ?? [], scale: desk.scales.of(comparer.model) };
    }),
  );
  const largest = $derived(Math.max(...bars.map(({ segments, scale }) => totalOf(segments, scale))));
  const first = $derived(answerOf(cells[0]?.answer?.events ?? []));
</script>

<div class={{ four: cells.length === 4 }}>
  {#each cells as { column, attempt, answer }, index (columnKey(column))}
    {const bar = $derived(bars[index])}
    {#if bar}
      <ColumnCard
        {column}
        {attempt}
        {answer}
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
