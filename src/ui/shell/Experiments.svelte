<!-- The views that run experiments. Their state is built here, so that a run goes on while another view is shown. -->
<script lang="ts">
  import { Audit } from '../catalog/audit.svelte';
  import Late from '../kit/Late.svelte';
  import { useApp, useDesk } from '../state/app.svelte';
  import { Comparer, provideComparer } from '../state/compare/comparer.svelte';
  import { provideTrials, Trials } from '../state/trials/trials';

  const { route, connection, notices } = useApp();
  const { workspace, analysis, scales, timeline, selection, edits } = useDesk();
  const uses = { workspace, analysis, scales, timeline, selection, edits, connection, notices };
  provideComparer(new Comparer(uses));
  const { sets, runner } = provideTrials(new Trials(uses));
  const audit = new Audit({ workspace, analysis, route, sets, runner });
</script>

{#if route.view === 'catalog'}
  <Late load={() => import('./Catalog.svelte')} props={{ audit }} />
{:else if route.view === 'compare'}
  <Late load={() => import('../compare/CompareView.svelte')} />
{:else if route.view === 'trials'}
  <Late load={() => import('./TrialsPane.svelte')} />
{/if}
