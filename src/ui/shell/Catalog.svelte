<!-- The Catalog view, with the pieces that it shows of other areas. -->
<script lang="ts">
  import m from '#messages/catalog';
  import type { Audit } from '../catalog/audit.svelte';
  import CatalogView from '../catalog/CatalogView.svelte';
  import PromptsPanel from '../prompts/PromptsPanel.svelte';
  import ScopeCosts from '../skills/ScopeCosts.svelte';
  import { useApp } from '../state/app.svelte';
  import { useTrials } from '../state/trials/trials';
  import SuggestDialog from '../trials/setup/SuggestDialog.svelte';

  const { audit }: { audit: Audit } = $props();
  const { route } = useApp();
  const { sets, runner, form, assistant } = useTrials();

  function openTrials(skill: string): void {
    form.choose(skill);
    route.go('trials');
  }
</script>

<CatalogView {audit} {sets} {runner} busy={runner.busy || assistant.task !== null} ontrials={openTrials}>
  {#snippet prompts(skill, close)}
    <PromptsPanel {sets} {skill}>
      {#snippet actions()}<button class="button quiet" aria-label={m.view.closePrompts()} onclick={close}>
          ✕
        </button>{/snippet}
    </PromptsPanel>
  {/snippet}
  {#snippet suggestion(skill, onclose)}
    <SuggestDialog {skill} {onclose} onstart={() => openTrials(skill.id)} />
  {/snippet}
  {#snippet scopeCosts()}<ScopeCosts />{/snippet}
</CatalogView>
