<!-- One line under the bar, only when something needs saying. -->
<script lang="ts">
  import { LOADINGS } from '../../context/loading';
  import { PROFILE_NAMES } from '../../context/profiles/names';
  import { estimate } from '../../tokens/estimate';
  import { number, plural } from '../kit/format';
  import { useDesk } from '../state/app.svelte';

  const { total }: { total: number } = $props();
  const { workspace, scales, analysis } = useDesk();

  const catalog = $derived(analysis.budget?.catalog);
  const losses = $derived(
    [
      catalog?.cut && `cuts ${plural(catalog.cut, 'description')} short`,
      catalog?.nameOnly && `sends ${plural(catalog.nameOnly, 'skill')} by name only`,
      catalog?.dropped && `leaves out ${plural(catalog.dropped, 'skill')}`,
    ].filter(Boolean),
  );
</script>

{#if analysis.fault}
  <p class="callout bad" role="alert">
    Counting has stopped: {analysis.fault}. Your work is kept.
    <button class="link" onclick={() => analysis.restart()}>Start it again</button>
  </p>
{/if}
{#if total > scales.window}
  <p class="callout bad" role="status" data-testid="overflow">
    <b>{number(total - scales.window)} tokens over the window</b> of {number(scales.window)}. To send it,
    switch skills off, load less, or raise the window.
  </p>
{/if}
{#if catalog && losses.length > 0 && LOADINGS[workspace.settings.loading].catalog}
  {const scale = $derived(scales.current)}
  {const sent = $derived(estimate(catalog.tally, scale, 'text'))}
  <p class="callout warn" role="status" data-testid="catalog-cut">
    <b>{PROFILE_NAMES[workspace.settings.profile]} {losses.join(' and ')}.</b>
    The catalog asks for {scale.exact ? '' : 'about '}{number(
      sent + estimate({ tokens: catalog.lostTokens, cjk: 0 }, scale, 'text'),
    )} tokens; {number(sent)} are sent.
  </p>
{/if}

<style>
  p {
    margin-top: 0.5rem;
    padding-block: 0.3rem;
  }
</style>
