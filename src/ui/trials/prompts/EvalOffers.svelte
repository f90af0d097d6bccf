<!-- The prompts that came with the skills, in their evals/ folders. -->
<script lang="ts">
  import { ownPrompts } from '../../../experiments/prompts/gather';
  import { OWN_SET } from '../../../experiments/prompts/sets';
  import { plural } from '../../kit/format';
  import { useDesk } from '../../state/app.svelte';
  import { PromptSets } from './prompt-sets.svelte';

  const desk = useDesk();
  const sets = desk.part(PromptSets);
</script>

{#await ownPrompts({ skills: desk.analysis.skills }) then { prompts, assumed }}
  {#if prompts.length > 0 && sets.current?.id !== OWN_SET}
    <p>
      <button
        class="link"
        onclick={() =>
          sets.put(
            desk.workspace.promptSets.get(OWN_SET) ?? {
              id: OWN_SET,
              name: 'The skills’ own prompts',
              prompts,
              unconfirmed: assumed,
            },
          )}
      >
        Use the skills’ own {plural(prompts.length, 'prompt')}
      </button>
    </p>
  {/if}
{/await}
