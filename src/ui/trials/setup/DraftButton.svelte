<script lang="ts">
  import m from '#messages/trials';
  import type { Skill } from '../../../skills/skill';
  import { useApp } from '../../state/app.svelte';
  import { useTrials } from '../../state/trials/trials';

  const { skill, label }: { skill: Skill; label: string } = $props();
  const { connection } = useApp();
  const { assistant } = useTrials();

  function onclick(): void {
    if (assistant.task === 'draft') assistant.stop();
    else if (assistant.canWrite) void assistant.draft(skill);
    else connection.open = true;
  }
</script>

<button class="button" disabled={assistant.task === 'suggest'} title={m.prompts.draftHint()} {onclick}>
  {assistant.task === 'draft' ? m.prompts.stopDrafting() : label}
</button>
