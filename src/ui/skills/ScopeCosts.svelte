<!-- What the cards of each scope cost, once there is more than one scope. -->
<script lang="ts">
  import m from '#messages/skills';
  import { number } from '../../messages/format';
  import { scopeOf } from '../../skills/layout';
  import { SCOPES } from '../../skills/skill';
  import { SCOPE_NAMES } from '../../wording/scope';
  import LayerMark from '../kit/LayerMark.svelte';
  import { useDesk } from '../state/app.svelte';

  const { workspace, analysis } = useDesk();

  const groups = $derived(
    SCOPES.map((scope) => ({
      scope,
      skills: workspace.skills.all.filter((skill) => scopeOf(skill) === scope),
    })).filter(({ skills }) => skills.length > 0),
  );
</script>

{#if groups.length > 1}
  <p class="row wrap small soft" title={m.scope.costs()} data-testid="scope-costs">
    <LayerMark layer="catalog" filled />
    {#each groups as { scope, skills } (scope)}
      <span>
        {SCOPE_NAMES[scope]}
        <b>
          {number(skills.reduce((sum, skill) => sum + (analysis.facts(skill.id)?.card?.tokens ?? 0), 0))}
        </b>
      </span>
    {/each}
  </p>
{/if}

<style>
  p {
    gap: 0 0.6rem;
    padding: 0.5rem 1.1rem;
    border-bottom: 1px solid var(--line-faint);
  }
</style>
