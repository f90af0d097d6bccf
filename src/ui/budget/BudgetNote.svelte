<!-- Lines under the bar, only when something needs saying. -->
<script lang="ts">
  import { sendsNamesOnly } from '../../context/catalog';
  import { LOADINGS } from '../../context/loading';
  import { PROFILES } from '../../context/profiles';
  import { estimate } from '../../tokens/estimate';
  import { namesOnlyText, ownText } from '../../wording/profile';
  import { number, plural } from '../../messages/format';
  import { useDesk } from '../state/app.svelte';

  /** A view that folds the bar says itself what sending only names means for it. */
  const { total, folded }: { total: number; folded: boolean } = $props();
  const { workspace, scales, analysis } = useDesk();

  const catalog = $derived(analysis.budget?.catalog);
  const profile = $derived(PROFILES[workspace.settings.profile]);
  const namesOnly = $derived(sendsNamesOnly(workspace.settings));
  const own = $derived(ownText(profile, namesOnly));
  const losses = $derived(
    [
      catalog?.cut && `cuts ${plural(catalog.cut, 'description')} short`,
      !namesOnly && catalog?.nameOnly && `sends ${plural(catalog.nameOnly, 'skill')} by name only`,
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
{#if namesOnly && catalog?.nameOnly && !folded}
  <p class="callout warn" role="status" data-testid="names-only">
    <b>{namesOnlyText(profile)}</b>
    Make each name say what its skill is for.
    <button class="link" onclick={() => workspace.configure({ descriptions: true })}>
      Send descriptions too
    </button>
  </p>
{/if}
{#if catalog && losses.length > 0 && LOADINGS[workspace.settings.loading].catalog}
  {const scale = $derived(scales.current)}
  {const sent = $derived(estimate(catalog.tally, scale, 'text'))}
  <p class="callout warn" role="status" data-testid="catalog-cut">
    <b>{profile.name} {losses.join(' and ')}.</b>
    The catalog asks for {scale.exact ? '' : 'about '}{number(
      sent + estimate({ tokens: catalog.lostTokens, cjk: 0 }, scale, 'text'),
    )} tokens; {number(sent)} are sent.
  </p>
{/if}
{#if own && !folded}<p class="own soft small" data-testid="not-sent">{own}</p>{/if}

<style>
  p {
    margin-top: 0.5rem;
    padding-block: 0.3rem;
  }
  .own {
    padding: 0;
  }
</style>
