<!-- The loaded context again, to scale beside all that is not loaded. -->
<script lang="ts">
  import m from '#messages/budget';
  import { estimate } from '../../tokens/estimate';
  import type { Slice } from '../kit/slices';
  import { useDesk } from '../state/app.svelte';
  import Rich from '../kit/Rich.svelte';

  /** `fill` is the share of the width that the bar above takes. */
  const { slices, total, fill }: { slices: readonly Slice[]; total: number; fill: number } = $props();
  const { scales, analysis } = useDesk();

  const bodies = $derived(estimate(analysis.unloaded.bodies, scales.current, 'text'));
  const files = $derived(estimate(analysis.unloaded.files, scales.current, 'text'));
  const everything = $derived(Math.max(1, total + bodies + files));
  const share = (tokens: number): number => (100 * tokens) / everything;
</script>

<svg viewBox="0 0 100 1" preserveAspectRatio="none" aria-hidden="true">
  <path d="M0 0H{100 * fill}L{share(total)} 1H0Z" />
</svg>
<div class="strip" aria-hidden="true">
  {#each slices as { layer, tokens }, index (index)}<i data-tone={layer} style:width="{share(tokens)}%"
    ></i>{/each}
  <i class="hatched" data-tone="body" style:width="{share(bodies)}%"></i>
  <i class="hatched" data-tone="file" style:width="{share(files)}%"></i>
</div>
<div class="legend small soft">
  <span style:flex-basis="{share(total)}%">{m.strip.loaded()}</span>
  {#if bodies > 0}<span style:flex-basis="{share(bodies)}%" data-testid="unloaded-bodies">
      {m.strip.bodies({ count: bodies })}
    </span>{/if}
  {#if files > 0}<span data-testid="unloaded-files">{m.strip.files({ count: files })}</span>{/if}
  <span class="sum" data-testid="up-front" title={m.strip.about()}>
    {#if analysis.uncounted > 1}
      {m.strip.counting({ count: analysis.uncounted })}
    {:else if total > 0 && bodies + files === 0}
      {m.strip.all()}
    {:else if total > 0}
      <Rich
        text={m.strip.upFront({
          exact: String(scales.current.exact),
          count: everything,
          times: (everything / total).toFixed(1),
        })}
      />
    {/if}
  </span>
</div>

<style>
  svg {
    display: block;
    width: 100%;
    height: 1.05rem;
    fill: var(--hover);
  }
  .strip {
    display: flex;
    height: 0.92rem;
    overflow: hidden;
    border-radius: 3px;
  }
  i {
    background: var(--fill);
    transition: width 0.2s;
  }
  .hatched {
    background: repeating-linear-gradient(135deg, var(--fill) 0 1.5px, transparent 1.5px 6px);
    opacity: 0.6;
  }
  .legend {
    display: flex;
    margin-top: 0.25rem;
    white-space: nowrap;
  }
  .legend span:not(.sum) {
    padding-right: 1rem;
  }
  .sum {
    margin-left: auto;
    color: var(--ink);
  }
  :global([data-presenting]) :is(svg, .strip) {
    height: 0.55rem;
  }
  @media (height < 600px) {
    svg {
      height: 0.4rem;
    }
    .strip {
      height: 0.5rem;
    }
  }
  @media (width < 700px) {
    .legend {
      flex-wrap: wrap;
    }
    .legend span:first-child {
      display: none;
    }
    .legend span {
      flex-basis: auto !important;
      margin: 0;
    }
  }
</style>
