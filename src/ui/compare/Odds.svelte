<!-- The odds of the comparison on screen. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import m from '#messages/compare';
  import { answererOf, type Comparison } from '../../experiments/answers/comparison';
  import { sameModel } from '../../experiments/engine/experiment';
  import { addForecasts, forecastFor, NOTHING } from '../../experiments/engine/spending';
  import { oddsColumns, readingOf } from '../../experiments/odds/columns';
  import { coldUsage } from '../../models/cost';
  import { titleOf } from '../../wording/answers';
  import { modelName } from '../kit/author';
  import { awaited } from '../kit/awaited.svelte';
  import { describeForecast } from '../kit/cost';
  import OddsView from '../kit/odds/OddsView.svelte';
  import type { Scorable } from '../kit/odds/scorer.svelte';
  import { useApp, useDesk } from '../state/app.svelte';
  import { useComparer } from '../state/compare/comparer.svelte';

  const props: { comparison: Comparison; repeat: number; onrepeats: () => void } = $props();
  const { connection } = useApp();
  const { workspace, analysis } = useDesk();
  const comparer = useComparer();
  const REPEATS = 5;

  // Its parent makes it anew for another comparison, repeat or model.
  const { comparison, repeat, model } = untrack(() => ({ ...props, model: connection.model }));
  const answerer = answererOf(comparison);
  const connected = sameModel(answerer, model.info);
  const odds = connected ? model.odds : undefined;

  // Another tab may be getting the answers.
  const columns = $derived(oddsColumns(comparison, repeat, workspace.cells));
  const reading = $derived(readingOf(columns));
  // A server of one's own has no price, and is seldom on https.
  const mayBill =
    !!model.info.price?.input || connection.choiceFor(model.info.provider)?.address.startsWith('https:');

  // A request that failed, or whose server reports no usage, is counted here.
  const inputs = awaited(() =>
    Promise.all(
      columns.map(
        async ({ input, context }) => input || (context ? analysis.measure(context, model.info) : 0),
      ),
    ),
  );

  function costOf(requests: number[]): string {
    const { value } = inputs;
    if (!value) return m.toolbar.counting();
    const usages = requests.map((column) => coldUsage(model.info, value[column] ?? 0, 1));
    return describeForecast(
      usages.map((each) => forecastFor(1, each, model.info)).reduce(addForecasts, NOTHING),
    );
  }

  const scorable = $derived(
    columns.map(({ column, context, ...rest }) => ({
      ...rest,
      title: titleOf(column, comparer.name),
      ...(odds && context && { peek: (signal: AbortSignal) => odds(context, signal) }),
    })),
  );
  /** Odds stay with the reading that they were asked under, even if they arrive after it has changed. */
  const sourceFor = (reading: string | undefined): Scorable => ({
    ...(mayBill && { costOf }),
    get columns() {
      return scorable;
    },
    get scored() {
      return workspace.comparisons.get(comparison.id)?.odds?.filter((one) => one.reading === reading) ?? [];
    },
    keep(scored) {
      const latest = workspace.comparisons.get(comparison.id);
      const others = latest?.odds?.filter((one) => one.reading !== reading) ?? [];
      const own = scored.map((one) => ({ ...one, ...(reading && { reading }) }));
      if (latest) workspace.comparisons.put({ ...latest, odds: [...others, ...own] });
    },
  });
  const source = $derived(sourceFor(reading));

  function offerRepeats(): void {
    comparer.change({ repeats: Math.max(REPEATS, comparer.plan.repeats) });
    props.onrepeats();
  }
</script>

{#snippet instead()}
  <button class="button" onclick={offerRepeats}>{m.odds.repeats({ count: REPEATS })}</button>
{/snippet}

{#snippet obstacle()}
  <div class="callout row wrap">
    <p class="grow">
      {#if !connected}
        {m.odds.otherModel({ model: modelName(answerer.id) })}
      {:else if odds}
        {m.odds.unanswered()}
      {:else}
        {m.odds.unable()}
      {/if}
    </p>
    {#if connected && !odds}{@render instead()}{/if}
  </div>
{/snippet}

{#key source}
  <OddsView {source} {obstacle} {instead} lang={comparer.foreign ? 'en' : undefined} />
{/key}
