<!-- A context in a thin strip, to scale. `of` is the size that would fill it. -->
<script lang="ts">
  import type { Measured } from '../../context/measure';
  import { sizeOf, totalOf } from '../../context/size';
  import type { Scale } from '../../tokens/estimate';
  import { number } from '../../messages/format';
  import { slicesOf } from './slices';

  const { segments, scale, of }: { segments: readonly Measured[]; scale: Scale; of?: number } = $props();

  const total = $derived(totalOf(segments, scale));
  const slices = $derived(slicesOf(segments, (segment) => sizeOf(segment, scale)));
</script>

<div
  role="img"
  aria-label={slices.map(({ label, tokens }) => `${label}: ${number(tokens)}`).join(', ') || 'Empty'}
>
  {#each slices as { layer, label, tokens }, index (index)}
    <i
      data-tone={layer}
      style:width="{(100 * tokens) / Math.max(of ?? 0, total, 1)}%"
      title="{label}: {number(tokens)}"
    ></i>
  {/each}
</div>

<style>
  div {
    display: flex;
    flex: none;
    height: 0.5rem;
    overflow: hidden;
  }
  i {
    background: var(--fill);
  }
</style>
