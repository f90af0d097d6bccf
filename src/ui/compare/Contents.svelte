<!-- What a column would send, in order: its bar in words. -->
<script lang="ts">
  import type { Measured } from '../../context/measure';
  import { sizeOf } from '../../context/size';
  import type { Scale } from '../../tokens/estimate';
  import { slicesOf } from '../kit/slices';
  import { number } from '../../messages/format';

  const { segments, scale }: { segments: readonly Measured[]; scale: Scale } = $props();
</script>

<ul class="soft">
  {#each slicesOf(segments, (segment) => sizeOf(segment, scale)) as { layer, label, tokens }, index (index)}
    <li class="row" data-tone={layer}><i></i><span class="grow clip">{label}</span>{number(tokens)}</li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.25rem;
    padding: 0;
  }
  i {
    width: 0.65rem;
    height: 0.65rem;
    border-radius: 2px;
    background: var(--fill);
  }
</style>
