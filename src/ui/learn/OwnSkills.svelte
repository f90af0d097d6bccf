<!-- The learner's skills: what each still lacks, or its download. -->
<script lang="ts">
  import m from '#messages/learn';
  import type { Skill } from '../../skills/skill';
  import Rich from '../kit/Rich.svelte';
  import { useApp, useDesk } from '../state/app.svelte';
  import { saveSkills } from '../state/import/save-skills';
  import type { Learner } from '../state/learn/learner.svelte';
  import { addedSkills } from '../state/learn/snapshot';

  const { learner }: { learner: Learner } = $props();
  const { notices } = useApp();
  const { workspace, analysis } = useDesk();

  const added = $derived(
    addedSkills({ workspace, analysis }).filter(({ skill }) => !learner.progress?.given?.includes(skill.id)),
  );

  function save(skill: Skill): void {
    saveSkills({ workspace, notices }, [skill], 'zip', () => learner.downloads++);
  }
</script>

{#each added as { skill, lack } (skill.id)}
  {#if lack}
    <p><Rich text={m.task.lack({ name: skill.name, lack })} /></p>
  {:else}
    <button class="button" onclick={() => save(skill)}>
      <span class="clip">{m.task.download({ name: skill.name })}</span>
    </button>
  {/if}
{/each}
