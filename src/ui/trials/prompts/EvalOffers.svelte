<!-- The prompts that came with the skills, in their evals/ folders. -->
<script lang="ts">
  import { evalSets, workspaceEvalSets } from '../../../experiments/prompts/sources';
  import { plural } from '../../kit/format';
  import { useDesk } from '../../state/app.svelte';
  import { Setup } from '../setup/setup.svelte';
  import { PromptSets } from './prompt-sets.svelte';

  const desk = useDesk();
  const [sets, setup] = [desk.part(PromptSets), desk.part(Setup)];

  const skill = $derived(setup.tested);
  const offered = $derived(
    (skill ? evalSets(skill, setup.setting.names) : workspaceEvalSets(desk.analysis.enabled)).filter(
      ({ id }) => id !== sets.current?.id,
    ),
  );
</script>

{#each offered as set (set.id)}
  <p>
    <button class="link" onclick={() => sets.put(desk.workspace.promptSets.get(set.id) ?? set)}>
      Use the {plural(set.prompts.length, 'prompt')} in {skill ? set.name : 'the skills’ evals/ folders'}
    </button>
  </p>
{/each}

<style>
  p {
    overflow-wrap: anywhere;
  }
</style>
