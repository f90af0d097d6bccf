<script lang="ts">
  import { LOADINGS } from '../../context/loading';
  import type { Budget } from '../state/analysis/protocol';
  import { number, short } from '../../messages/format';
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
  const percent = $derived((100 * total) / scales.window);
  const windowSource = $derived.by(() => {
    if (workspace.settings.window !== null) return 'The window that you set.';
    return scales.model.window === null
      ? 'An assumed window: no model has given its own.'
      : `The window of ${scales.model.id}.`;
  });
</script>

{#if LOADINGS[workspace.settings.loading].catalog && hasBudget}<Meter
    label="Catalog"
    tone="catalog"
    used={asked}
    of={catalog.budget}
    onclick={shorten ?? onsettings}
    text="{number(asked)} of {number(catalog.budget)}{catalog.enforced ? ` ${catalog.unit}` : ''}"
    title="{catalog.enforced
      ? 'This agent’s own budget, in its own unit.'
      : 'Advice, not a limit: 2% of the window.'} {shorten
      ? 'Select to shorten the catalog.'
      : 'Select to change it.'}"
  />
{/if}
<Meter
  label="Window"
  tone="system"
  used={total}
  of={scales.window}
  onclick={onsettings}
  title="{windowSource} Select to change it."
  text="{percent.toFixed(percent < 10 ? 1 : 0)}% of {short(scales.window)}"
/>
