<!-- Lines under the bar, only when something needs saying. -->
<script lang="ts">
  import m from '#messages/budget';
  import { PROFILES } from '../../context/profiles';
  import { sentences } from '../../messages/format';
  import Late from '../kit/Late.svelte';
  import Rich from '../kit/Rich.svelte';
  import { useDesk } from '../state/app.svelte';

  const { total, folded }: { total: number; folded: boolean } = $props();
  const { workspace, scales, analysis } = useDesk();

  const catalog = $derived(analysis.budget?.catalog);
  const agentMatters = $derived(
    Boolean(
      PROFILES[workspace.settings.profile].own || catalog?.cut || catalog?.nameOnly || catalog?.dropped,
    ),
  );
</script>

{#if analysis.fault}
  <p class="callout bad" role="alert">
    {sentences(analysis.fault, m.kept())}
    <button class="link" onclick={() => analysis.restart()}>{m.restart()}</button>
  </p>
{/if}
{#if total > scales.window}
  <p class="callout bad" role="status" data-testid="overflow">
    <Rich text={m.overflow({ over: total - scales.window, window: scales.window })} />
  </p>
{/if}
{#if agentMatters}<Late load={() => import('./AgentNote.svelte')} props={{ folded }} />{/if}

<style>
  p {
    margin-top: 0.5rem;
    padding-block: 0.3rem;
  }
</style>
