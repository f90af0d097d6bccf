<!-- The button in the editor's header. It is there only for a script. -->
<script lang="ts">
  import m from '#messages/run';
  import type { SkillFolder } from '../../skills/skill';
  import Late from '../kit/Late.svelte';

  const { skill, path }: { skill: SkillFolder; path: string } = $props();
  let open = $state(false);
</script>

<button class="button" onclick={() => (open = true)}>{m.runScript()}</button>
{#if open}
  <Late load={() => import('./ScriptDialog.svelte')} props={{ skill, path, onclose: () => (open = false) }} />
{/if}
