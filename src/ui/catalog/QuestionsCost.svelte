<!-- What some questions to the connected model would cost. -->
<script lang="ts">
  import type { Context } from '../../context/context';
  import { forecastFor } from '../../experiments/engine/spending';
  import { coldUsage } from '../../models/cost';
  import { awaited } from '../kit/awaited.svelte';
  import { describeForecast } from '../kit/cost';
  import { useApp, useDesk } from '../state/app.svelte';

  /** `output` is a guess at each reply's tokens. */
  const { contexts, output }: { contexts: readonly Context[]; output: number } = $props();
  const { connection } = useApp();
  const { analysis } = useDesk();

  const forecast = awaited(async () => {
    const { info } = connection.model;
    const requests = contexts.length;
    const sizes = await Promise.all(contexts.map((context) => analysis.measure(context, info)));
    const input = sizes.reduce((sum, size) => sum + size, 0);
    return forecastFor(requests, coldUsage(info, input / requests, output), info);
  });
</script>

{#if forecast.value}<span class="soft small">{describeForecast(forecast.value)}</span>{/if}
