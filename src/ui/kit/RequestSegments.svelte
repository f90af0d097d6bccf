<script lang="ts">
  import { SvelteSet } from 'svelte/reactivity';
  import m from '#messages/requests';
  import type { Context } from '../../context/context';
  import type { Measured } from '../../context/measure';
  import { segmentsOf, segmentText } from '../../context/segments';
  import { sizeOf, totalOf } from '../../context/size';
  import type { Usage } from '../../models/model';
  import { TOKENIZER } from '../../tokens/counter';
  import type { Scale } from '../../tokens/estimate';
  import { sourceLabel } from '../../wording/context';
  import { number } from '../../messages/format';

  interface Props {
    context: Context;
    segments: readonly Measured[];
    scale: Scale;
    usage: Usage | null;
  }
  const { context, segments, scale, usage }: Props = $props();
  const texts = $derived(segmentsOf(context));
  const ours = $derived(totalOf(segments, scale));
  const opened = new SvelteSet<number>();
</script>

<div data-testid="request-segments">
  {#each segments as segment, index (index)}
    {const text = $derived(texts[index])}
    <details data-tone={segment.layer} ontoggle={() => opened.add(index)}>
      <summary>
        <span class="figure soft">{number(sizeOf(segment, scale))}</span>{sourceLabel(segment)}
      </summary>
      {#if text && opened.has(index)}<pre>{segmentText(text)}</pre>{/if}
    </details>
  {/each}
  <p>
    <b class="figure">{number(ours)}</b><b>
      {scale.exact ? m.segments.counted({ tokenizer: TOKENIZER }) : m.segments.estimated()}
    </b>
  </p>
  {#if usage}
    <p class="soft">
      <span class="figure">{usage.input < ours ? '−' : '+'}{number(Math.abs(usage.input - ours))}</span>
      {scale.exact ? m.segments.framing() : m.segments.framingAndError()}
    </p>
    <p><b class="figure">{number(usage.input)}</b><b>{m.segments.reported()}</b></p>
    {#if usage.cachedInput > 0}<p class="soft">
        <span class="figure">{number(usage.cachedInput)}</span>{m.segments.cacheRead()}
      </p>{/if}
    {#if usage.cacheWrite > 0}<p class="soft">
        <span class="figure">{number(usage.cacheWrite)}</span>{m.segments.cacheWrite()}
      </p>{/if}
  {/if}
</div>

<style>
  details {
    margin-bottom: 2px;
    border-left: 4px solid var(--fill);
  }
  summary,
  p {
    padding: 0.35rem 0 0.35rem 0.6rem;
    overflow-wrap: anywhere;
  }
  pre {
    padding: 0 0 0.5rem 0.6rem;
  }
  .figure {
    float: right;
    margin-left: 0.6rem;
  }
</style>
