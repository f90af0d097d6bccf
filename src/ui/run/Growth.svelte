<!-- How a conversation's cost grows: request by request, and projected. -->
<script lang="ts">
  import * as Plot from '@observablehq/plot';
  import m from '#messages/requests';
  import type { RequestSize } from '../../agent/ledger';
  import { promptsOf, requestCount } from '../../agent/log';
  import { project } from '../../agent/projection';
  import type { Layer } from '../../context/context';
  import { totalOf } from '../../context/size';
  import { estimate } from '../../tokens/estimate';
  import { money, number, sentences, short } from '../../messages/format';
  import type { RichText } from '../../messages/callable';
  import { useDesk } from '../state/app.svelte';
  import Rich from '../kit/Rich.svelte';

  const { requests }: { requests: readonly RequestSize[] } = $props();
  const { workspace, timeline, scales, analysis } = useDesk();
  const TURNS = 50;
  const LAYERS: [Layer, string][] = [
    ['system', 'var(--system)'],
    ['catalog', 'var(--l1)'],
    ['body', 'var(--l2)'],
    ['file', 'var(--l3)'],
    ['conversation', 'var(--talk)'],
  ];
  let width = $state(360);

  const sum = (segments: RequestSize['segments'], ...layers: Layer[]): number =>
    totalOf(
      segments.filter(({ layer }) => layers.length === 0 || layers.includes(layer)),
      scales.current,
    );

  const rows = $derived.by(() => {
    let running = 0;
    return requests.map(({ segments, reusable, broken }, index) => {
      const tokens = sum(segments);
      return {
        request: index + 1,
        tokens,
        running: (running += tokens),
        reusable: sum(segments.slice(0, reusable)),
        broken,
      };
    });
  });

  const upFront = $derived(workspace.settings.loading === 'up-front');
  const elsewhere = $derived(requestCount(timeline.events) - requests.length);

  const projected = $derived.by(() => {
    const segments = analysis.budget?.segments ?? [];
    const turns = Math.max(1, promptsOf(timeline.events.slice(0, timeline.upTo ?? undefined)).length);
    const held = sum(segments, 'body', 'file');
    const bodyCount = segments.filter(({ layer }) => layer === 'body').length;
    const loaded = upFront ? sum(segments, 'body') / Math.max(1, bodyCount) : held;
    const { bodies, files } = analysis.unloaded;
    const everything =
      held + estimate(bodies, scales.current, 'text') + estimate(files, scales.current, 'text');
    const extraRequests = Math.max(upFront ? 1 : 0, requests.length - promptsOf(timeline.events).length);
    return project(
      {
        fixed: sum(segments, 'system', 'catalog'),
        loaded,
        everything,
        perTurn: sum(segments, 'conversation') / turns,
        extraRequests,
      },
      TURNS,
    );
  });

  const end = $derived(projected.at(-1));

  function totals({ onDemand, upFront }: (typeof projected)[number]): RichText {
    const { price } = scales.model;
    const tokens = { onDemand: short(onDemand), upFront: short(upFront) };
    if (!price) return m.growth.totals(tokens);
    const cost = (input: number): string => money((input * price.input) / 1e6);
    return m.growth.pricedTotals({ ...tokens, onDemandCost: cost(onDemand), upFrontCost: cost(upFront) });
  }

  function draw(element: HTMLElement, options: Plot.PlotOptions): void {
    const plot = Plot.plot({
      width,
      height: 170,
      marginLeft: 44,
      y: { label: null, grid: true, ticks: 4, tickFormat: short },
      ...options,
    });
    plot.setAttribute('aria-hidden', 'true');
    element.replaceChildren(plot);
  }

  function byRequest(element: HTMLElement): void {
    const cells = requests.flatMap(({ segments }, index) =>
      LAYERS.map(([layer, fill]) => ({ request: index + 1, tokens: sum(segments, layer), fill })),
    );
    const every = Math.ceil(rows.length / 12);
    draw(element, {
      x: {
        label: m.request(),
        type: 'band',
        ticks: rows.map(({ request }) => request).filter((request) => request % every === 0),
      },
      color: { type: 'identity' },
      marks: [
        Plot.barY(cells, {
          x: 'request',
          y: 'tokens',
          fill: 'fill',
          stroke: 'var(--panel)',
          strokeWidth: 0.5,
        }),
        Plot.tickY(rows, { x: 'request', y: 'reusable', strokeWidth: 2, strokeDasharray: '3 2' }),
      ],
    });
  }

  function byTurn(element: HTMLElement): void {
    const lines = [
      ['upFront', '5 3'],
      ['onDemand', 'none'],
    ] as const;
    draw(element, {
      x: { label: m.growth.turn() },
      marginRight: 64,
      marks: lines.flatMap(([y, strokeDasharray]) => [
        Plot.lineY(projected, { x: 'turn', y, strokeDasharray }),
        Plot.text(projected.slice(-1), {
          x: 'turn',
          y,
          text: () => m.growth.lines[y](),
          textAnchor: 'start',
          dx: 4,
        }),
      ]),
    });
  }
</script>

<h3>{m.growth.title()}</h3>
<div bind:clientWidth={width} {@attach byRequest}></div>
<p class="row wrap small soft legend">
  {#each LAYERS as [layer] (layer)}<span><i data-tone={layer}></i>{m.growth.layers[layer]()}</span>{/each}
  <span>┅ {m.growth.cache()}</span>
</p>
<table data-testid="growth">
  <thead>
    <tr>
      <th>{m.request()}</th><th>{m.growth.sent()}</th><th>{m.growth.reusable()}</th><th>
        {m.growth.inAll()}
      </th>
    </tr>
  </thead>
  <tbody>
    {#each rows as { request, tokens, reusable, running, broken } (request)}
      <tr>
        <td>{request}</td><td>{number(tokens)}</td>
        <td>
          {number(reusable)}
          {#if broken}<span class="tag warn">{m.growth.broken[broken]()}</span>{/if}
        </td>
        <td>{number(running)}</td>
      </tr>
    {/each}
  </tbody>
</table>
<p class="soft small">
  {sentences(scales.current.basis, elsewhere > 0 && m.growth.elsewhere({ count: elsewhere }))}
</p>
<h3>{m.growth.projected({ turns: TURNS })}</h3>
<div {@attach byTurn}></div>
{#if end}
  <p data-testid="projection">
    <Rich text={totals(end)} />
    <span class="soft">
      {upFront ? m.growth.assumesOneBody() : m.growth.assumesNoMore()}
    </span>
  </p>
{/if}

<style>
  h3 {
    margin-top: 0.5rem;
  }
  .legend {
    row-gap: 0;
  }
  i {
    display: inline-block;
    width: 0.7rem;
    height: 0.7rem;
    margin-right: 0.25rem;
    background: var(--fill);
  }
  th,
  td {
    padding: 0.25rem 0.5rem 0.25rem 0;
  }
</style>
