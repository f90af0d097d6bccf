<!-- The views that run experiments. Their state is built here, so that a run goes on while another view is shown. -->
<script lang="ts">
  import Late from '../kit/Late.svelte';
  import { useApp } from '../state/app.svelte';

  const { route } = useApp();
</script>

{#if route.view === 'compare'}
  <Late load={() => import('../compare/CompareView.svelte')} />
{:else if route.view === 'trials'}
  <Late load={() => import('../trials/TrialsView.svelte')} />
{/if}
