<!-- Trials, with the pieces that it borrows from the prompts' area. -->
<script lang="ts">
  import m from '#messages/trials';
  import ImportButton from '../prompts/ImportButton.svelte';
  import PromptsPanel from '../prompts/PromptsPanel.svelte';
  import { useTrials } from '../state/trials/trials';
  import TrialsView from '../trials/TrialsView.svelte';

  const { sets, form, history } = useTrials();
  const skill = $derived(form.skill?.name ?? '');

  function onfile(file: File): Promise<void> {
    history.editing = true;
    return sets.import(file, skill);
  }
</script>

<TrialsView>
  {#snippet importButton()}<ImportButton label={m.import()} testid="import-prompts" {onfile} />{/snippet}
  {#snippet prompts(actions, intro)}<PromptsPanel {sets} {skill} {actions} {intro} />{/snippet}
</TrialsView>
