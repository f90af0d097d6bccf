<script lang="ts">
  import { SAMPLE_SET } from '../../../experiments/prompts/sets';
  import PromptsPanel from '../../prompts/PromptsPanel.svelte';
  import { useDesk } from '../../state/app.svelte';
  import RecordedOffer from '../results/RecordedOffer.svelte';
  import { Runner } from '../runner.svelte';
  import { Setup } from '../setup/setup.svelte';
  import { PromptSets } from './prompt-sets.svelte';

  const desk = useDesk();
  const [sets, setup, runner] = [desk.part(PromptSets), desk.part(Setup), desk.part(Runner)];
</script>

<PromptsPanel {sets} skill={setup.setting.skill}>
  {#snippet actions()}
    {#if runner.shown}<button class="button" onclick={() => (runner.editing = false)}>
        Back to results
      </button>{/if}
  {/snippet}
  {#snippet intro()}
    {#if runner.batches.length === 0}
      <p class="soft">
        Rewrite <b>B</b>, then <b>Run trials</b>. Each prompt below is sent with A and with B, to see which
        gets the right skill picked more often.
      </p>
    {/if}
    {#if sets.current?.id === SAMPLE_SET}<RecordedOffer />{/if}
  {/snippet}
</PromptsPanel>
