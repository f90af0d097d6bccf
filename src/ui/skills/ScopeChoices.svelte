<!-- Menu items that say where some skills are installed. -->
<script lang="ts">
  import m from '#messages/skills';
  import { scopeOf } from '../../skills/layout';
  import { SCOPES, type Scope } from '../../skills/skill';
  import { SCOPE_NAMES } from '../../wording/scope';
  import type { WorkspaceSkill } from '../../workspace/workspace';
  import MenuItem from '../kit/MenuItem.svelte';
  import { useDesk } from '../state/app.svelte';

  const { skills }: { skills: readonly WorkspaceSkill[] } = $props();
  const { edits } = useDesk();

  function choose(scope: Scope): void {
    edits.change(
      m.scope.set[scope](),
      skills.map((before) => ({ before, after: { ...before, scope } })),
    );
  }
</script>

<div class="row" role="group" aria-label={m.scope.label()}>
  <span class="soft small">{m.scope.label()}</span>
  {#each SCOPES as scope (scope)}
    <MenuItem checked={skills.every((skill) => scopeOf(skill) === scope)} onclick={() => choose(scope)}>
      {SCOPE_NAMES[scope]}
    </MenuItem>
  {/each}
</div>

<style>
  div {
    gap: 0;
    padding-left: 0.7rem;
    white-space: nowrap;
  }
  div > :global(button) {
    gap: 0.1rem;
    padding-inline: 0.4rem;
  }
</style>
