<!-- What the chosen agent does to the catalog, and what it sends of its own. -->
<script lang="ts">
  import m from '#messages/budget-details';
  import { sendsNamesOnly } from '../../context/catalog';
  import { LOADINGS } from '../../context/loading';
  import { PROFILES } from '../../context/profiles';
  import { sentences } from '../../messages/format';
  import { estimate } from '../../tokens/estimate';
  import { namesOnlyText, ownText, profileName } from '../../wording/profile';
  import { useDesk } from '../state/app.svelte';

  /** A view that folds the bar says itself what sending only names means for it. */
  const { folded }: { folded: boolean } = $props();
  const { workspace, scales, analysis } = useDesk();

  const catalog = $derived(analysis.budget?.catalog);
  const profile = $derived(PROFILES[workspace.settings.profile]);
  const namesOnly = $derived(sendsNamesOnly(workspace.settings));
  const own = $derived(ownText(profile, namesOnly));
  const losses = $derived(
    (['cut', 'nameOnly', 'dropped'] as const).flatMap((loss) => {
      const count = loss === 'nameOnly' && namesOnly ? 0 : catalog?.[loss];
      return count ? m.agent[loss]({ agent: profileName(workspace.settings.profile), count }) : [];
    }),
  );
</script>

{#if namesOnly && catalog?.nameOnly && !folded}
  <p class="callout warn" role="status" data-testid="names-only">
    <b>{namesOnlyText(profile)}</b>
    {m.agent.nameWell()}
    <button class="link" onclick={() => workspace.configure({ descriptions: true })}>
      {m.agent.sendDescriptions()}
    </button>
  </p>
{/if}
{#if catalog && losses.length > 0 && LOADINGS[workspace.settings.loading].catalog}
  {const scale = $derived(scales.current)}
  {const sent = $derived(estimate(catalog.tally, scale, 'text'))}
  {const asked = $derived(sent + estimate({ tokens: catalog.lostTokens, cjk: 0 }, scale, 'text'))}
  <p class="callout warn" role="status" data-testid="catalog-cut">
    <b>{sentences(...losses)}</b>
    {m.agent.asks({ exact: String(scale.exact), asked, sent })}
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
