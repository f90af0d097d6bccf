<script lang="ts">
  import m from '#messages/trials';
  import * as Plot from '@observablehq/plot';
  import { TOKENIZER } from '../../../tokens/counter';
  import { variantsOf, type PickExperiment } from '../../../experiments/picks/experiment';
  import { rate, summarise, type PromptResult } from '../../../experiments/picks/score';
  import { number, percent, series } from '../../../messages/format';

  interface Props {
    experiment: PickExperiment;
    results: readonly PromptResult[];
    /** Of each size's catalogs. */
    tokens: readonly number[] | null;
  }
  const { experiment, results, tokens }: Props = $props();

  let width = $state(0);

  const points = $derived(
    variantsOf(experiment).map(({ size = 1 }, variant) => {
      const { right, interval } = summarise(results, variant, null);
      return { size, accuracy: rate(right), tokens: tokens?.[variant] ?? null, ...interval };
    }),
  );

  const FIGURES = [
    { y: 'accuracy', title: m.chart.accuracy(), colour: 'var(--talk-text)', format: percent },
    { y: 'tokens', title: m.chart.tokens(), colour: 'var(--l1)', format: number },
  ] as const;

  function draw(holder: HTMLElement, { y, colour, format }: (typeof FIGURES)[number]): void {
    const known = points.filter((point) => point[y] !== null);
    const sizes = points.map(({ size }) => size);
    const plot = Plot.plot({
      width,
      height: 200,
      marginLeft: 48,
      marginTop: 24,
      marginBottom: 36,
      style: { font: 'inherit', fontSize: '0.9rem' },
      x: {
        type: 'point',
        domain: sizes,
        label: m.chart.listed(),
      },
      y: {
        grid: true,
        label: null,
        ticks: 4,
        tickFormat: (value: number) => format(value),
        zero: true,
        ...(y === 'accuracy' && { domain: [0, 1] }),
      },
      marks: [
        y === 'accuracy'
          ? Plot.areaY(known, { x: 'size', y1: 'low', y2: 'high', fill: colour, fillOpacity: 0.15 })
          : null,
        Plot.line(known, { x: 'size', y, stroke: colour }),
        Plot.dot(known, { x: 'size', y, fill: colour, r: 4 }),
        Plot.text(known, {
          x: 'size',
          y,
          dy: -12,
          text: (point: (typeof known)[number]) => format(point[y] ?? 0),
        }),
      ],
    });
    plot.setAttribute('aria-hidden', 'true');
    holder.replaceChildren(plot);
  }
</script>

<div class="plots">
  {#each FIGURES as figure (figure.y)}
    <figure>
      <figcaption
        class="soft small"
        title={figure.y === 'tokens' ? m.countedWith({ tokenizer: TOKENIZER }) : undefined}
      >
        {figure.title}
      </figcaption>
      <div
        role="img"
        aria-label={series(
          points.map((point) =>
            m.chart.point({ size: point.size, value: figure.format(point[figure.y] ?? 0) }),
          ),
        )}
        bind:clientWidth={width}
        {@attach (holder) => draw(holder, figure)}
      ></div>
    </figure>
  {/each}
</div>

<style>
  .plots {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(18rem, 1fr));
    gap: 1rem 2rem;
    padding: 0 1.1rem 1rem;
  }
  figure {
    min-width: 0;
  }
</style>
