<!-- The learner's skills: what each still lacks, or its download. -->
<script lang="ts">
  import { useApp, useDesk } from '../state/app.svelte';
  import { saveSkills } from '../state/import/save-skills';
  import { addedSkills } from '../state/learn/snapshot';

  const { notices } = useApp();
  const { workspace, analysis } = useDesk();
</script>

{#each addedSkills({ workspace, analysis }) as { skill, lack } (skill.id)}
  {#if lack}
    <p><b>{skill.name}:</b> {lack}</p>
  {:else}
    <button class="button" onclick={() => saveSkills({ workspace, notices }, [skill], 'zip')}>
      <span class="clip">Download {skill.name}</span>
    </button>
  {/if}
{/each}
