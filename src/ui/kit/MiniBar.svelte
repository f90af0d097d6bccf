<!-- A context in a thin strip, to scale. `of` is the size that would fill it. -->
<script lang="ts">
  import m from '#messages/mini-bar';
  import type { Measured } from '../../context/measure';
  import { sizeOf, totalOf } from '../../context/size';
  import type { Scale } from '../../tokens/estimate';
  import { series } from '../../messages/format';
  import { slicesOf, type Slice } from './slices';

  const { segments, scale, of }: { segments: readonly Measured[]; scale: Scale; of?: number } = $props();

  const total = $derived(totalOf(segments, scale));
  const slices = $derived(slicesOf(segments, (segment) => sizeOf(segment, scale)));
  const titleOf = ({ label, tokens }: Slice): string => m.block({ name: label, count: tokens });
</script>

<div role="img" aria-label={series(slices.map(titleOf)) || m.empty()}>
  {#each slices as slice, index (index)}
    <i
      data-tone={slice.layer}
      style:width="{(100 * slice.tokens) / Math.max(of ?? 0, total, 1)}%"
      title={titleOf(slice)}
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
