<!-- What the skill depends on, and whether a run under this profile would have it. -->
<script lang="ts">
  import { needsOf, type Need } from '../../agent/needs';
  import { NEED_KINDS, needText } from '../../wording/needs';
  import { useDesk } from '../state/app.svelte';
  import type { OpenFile } from './open-file.svelte';

  const { open }: { open: OpenFile } = $props();
  const { workspace, selection, scales, analysis } = useDesk();
  const TONES: Partial<Record<Need['state'], string>> = { met: 'good', unknown: '' };

  const needs = $derived.by(() => {
    const skill = analysis.skill(open.skill);
    const agent = { skills: analysis.enabled, settings: workspace.settings, window: scales.window };
    return skill ? needsOf(skill, agent, analysis.skills) : [];
  });
</script>

{#if needs.length === 0}
  <p class="note soft">This skill names no other skill, no tool and no package.</p>
{/if}
<ul>
  {#each needs as need (need.kind + need.name)}
    {const other = $derived(need.kind === 'skill' && need.skill)}
    <li class="row" data-testid="need">
      <span class="kind soft small">{NEED_KINDS[need.kind]}</span>
      <span class="grow">
        {#if other}<button class="link" onclick={() => selection.open(other)}>
            {need.name}
          </button>{:else}{need.name}{/if}
      </span>
      {#if needText(need)}<span class="tag {TONES[need.state] ?? 'warn'}">{needText(need)}</span>{/if}
    </li>
  {/each}
</ul>

<style>
  .kind {
    flex: 0 0 6rem;
  }
</style>
