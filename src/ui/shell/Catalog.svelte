<!-- The Catalog view, with the pieces that it shows of other areas. -->
<script lang="ts">
  import type { Audit } from '../catalog/audit.svelte';
  import CatalogView from '../catalog/CatalogView.svelte';
  import PromptsPanel from '../prompts/PromptsPanel.svelte';
  import ScopeCosts from '../skills/ScopeCosts.svelte';
  import { useTrials } from '../state/trials/trials';

  const { audit }: { audit: Audit } = $props();
  const { sets, runner } = useTrials();
</script>

<CatalogView {audit} {sets} {runner}>
  {#snippet prompts(skill, close)}
    <PromptsPanel {sets} {skill}>
      {#snippet actions()}<button class="button quiet" aria-label="Close the prompts" onclick={close}>
          ✕
        </button>{/snippet}
    </PromptsPanel>
  {/snippet}
  {#snippet scopeCosts()}<ScopeCosts />{/snippet}
</CatalogView>
