<script lang="ts">
  import m from '#messages/budget';
  import { LOADINGS } from '../../context/loading';
  import type { Budget } from '../state/analysis/protocol';
  import { number, sentences, short } from '../../messages/format';
  import { modelName } from '../kit/author';
  import { useDesk } from '../state/app.svelte';
  import Meter from './Meter.svelte';

  interface Props {
    catalog: Budget['catalog'];
    /** What the catalog asks of its budget, in the budget's unit. */
    asked: number;
    total: number;
    onsettings: () => void;
    /** Given while the catalog is over its budget. */
    shorten?: () => void;
  }
  const { catalog, asked, total, onsettings, shorten }: Props = $props();
  const { workspace, timeline, scales } = useDesk();

  /** Advice that follows from the window that a recording was made with says nothing of the user's catalog. */
  const hasBudget = $derived(catalog.enforced || !timeline.run?.recorded);
  const digits = $derived(total < scales.window / 10 ? 1 : 0);
  const share = $derived(number(total / scales.window, { style: 'percent', minimumFractionDigits: digits }));
  const amounts = $derived({ used: asked, budget: catalog.budget });
  const windowSource = $derived.by(() => {
    if (workspace.settings.window !== null) return m.meters.yours();
    return scales.model.window === null
      ? m.meters.assumed()
      : m.meters.models({ model: modelName(scales.model.id) });
  });
</script>

{#if LOADINGS[workspace.settings.loading].catalog && hasBudget}<Meter
    kind="catalog"
    used={asked}
    of={catalog.budget}
    onclick={shorten ?? onsettings}
    text={catalog.enforced ? m.meters.enforced[catalog.unit](amounts) : m.meters.advised(amounts)}
    title={sentences(
      catalog.enforced ? m.meters.own() : m.meters.advice(),
      shorten ? m.meters.shorten() : m.meters.change(),
    )}
  />
{/if}
<Meter
  kind="window"
  used={total}
  of={scales.window}
  onclick={onsettings}
  title={sentences(windowSource, m.meters.change())}
  text={m.meters.share({ share, window: short(scales.window) })}
/>
