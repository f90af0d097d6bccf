<!-- The views that run experiments. Their state is built here, so that a run goes on while another view is shown. -->
<script lang="ts">
  import Late from '../kit/Late.svelte';
  import { useApp, useDesk } from '../state/app.svelte';
  import { Comparer, provideComparer } from '../state/compare/comparer.svelte';

  const { route, connection, notices } = useApp();
  const { workspace, analysis, scales, timeline, selection } = useDesk();
  const uses = { workspace, analysis, scales, timeline, selection, connection, notices };
  provideComparer(new Comparer(uses));
</script>

{#if route.view === 'compare'}
  <Late load={() => import('../compare/CompareView.svelte')} />
{:else if route.view === 'trials'}
  <Late load={() => import('../trials/TrialsView.svelte')} />
{/if}
