<!-- Each variant's accuracy with its 95% interval, and its missed and false triggers. -->
<script lang="ts">
  import m from '#messages/trials';
  import { testedName } from '../../../experiments/picks/experiment';
  import { heldOut, rate, summarise, type Share } from '../../../experiments/picks/score';
  import { percent } from '../../../messages/format';
  import { fraction } from '../../../wording/trials';
  import type { Column } from './columns';

  const { columns, winner }: { columns: readonly Column[]; winner: number | null } = $props();

  const rows = $derived(
    columns.map(({ label, experiment, variant, results }) => ({
      label,
      ...summarise(heldOut(results), variant, testedName(experiment)),
    })),
  );
  const tested = $derived(columns[0] && testedName(columns[0].experiment));
</script>

{#snippet share(value: Share)}
  <td>{value.of === 0 ? '–' : fraction(value)}</td>
{/snippet}

<table aria-label={m.chart.label()}>
  <thead>
    <tr>
      <th>{m.chart.right()}</th>
      <th class="axis">
        <span class="visually-hidden">{m.chart.accuracy()}</span>
        <div aria-hidden="true"><span>0</span><span>50%</span><span>100%</span></div>
      </th>
      <th title={tested ? m.chart.missedOne({ name: tested }) : m.chart.missedAny()}>{m.chart.missed()}</th>
      <th title={tested ? m.chart.falselyOne({ name: tested }) : m.chart.falselyAny()}>
        {m.chart.falselyTriggered()}
      </th>
    </tr>
  </thead>
  <tbody>
    {#each rows as { label, right, interval, missed, falselyTriggered }, index (index)}
      {const accuracy = $derived(rate(right))}
      <tr class={{ winner: index === winner }}>
        <th scope="row"><b>{label}</b> {right.of === 0 ? '–' : fraction(right)}</th>
        <td class="plot">
          {#if accuracy !== null}
            {const text = $derived(
              m.chart.interval({
                accuracy: percent(accuracy),
                low: percent(interval.low),
                high: percent(interval.high),
              }),
            )}
            <div role="img" aria-label={text} title={text}>
              <i class="range" style:left="{interval.low * 100}%" style:right="{(1 - interval.high) * 100}%"
              ></i>
              <i class="dot" style:left="{accuracy * 100}%"></i>
            </div>
          {/if}
        </td>
        {@render share(missed)}
        {@render share(falselyTriggered)}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    margin-bottom: 0.9rem;
  }
  th,
  td {
    padding-block: 0;
    border: 0;
    word-break: keep-all;
  }
  tbody :is(th, td) {
    font-weight: 400;
    white-space: nowrap;
  }
  @container main (width >= 1000px) {
    th {
      white-space: nowrap;
    }
  }
  @container main (width < 640px) {
    :is(th, td):not(:first-child) {
      padding-inline: 0.5rem;
    }
    th:first-child {
      padding-right: 0;
    }
  }
  .axis {
    width: 100%;
    min-width: 7.5rem;
    font-weight: 400;
  }
  .axis div {
    display: flex;
    justify-content: space-between;
    margin: 0 -0.5rem 0.2rem -0.25rem;
  }
  .plot div {
    position: relative;
    height: 2rem;
    border-right: 1px solid var(--line);
    background: linear-gradient(to right, var(--line) 1px, transparent 0) 0 / 25% 100%;
    color: var(--soft);
  }
  .winner .plot div {
    color: var(--talk-text);
  }
  i {
    position: absolute;
    top: 50%;
    border-radius: 1rem;
    background: currentColor;
  }
  .range {
    height: 3px;
    translate: 0 -50%;
  }
  .dot {
    width: 1rem;
    height: 1rem;
    translate: -50% -50%;
  }
</style>
