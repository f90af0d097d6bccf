<!-- What the skill depends on, and whether a run under this profile would have it. -->
<script lang="ts">
  import m from '#messages/needs';
  import { needsOf, type Need } from '../../agent/needs';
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
  <p class="note soft">{m.none()}</p>
{/if}
<ul>
  {#each needs as need (need.kind + need.name)}
    {const other = $derived(need.kind === 'skill' && need.skill)}
    <li class="row" data-testid="need">
      <span class="kind soft small">{m.kind[need.kind]()}</span>
      <span class="grow">
        {#if other}<button class="link" onclick={() => selection.open(other)}>
            {need.name}
          </button>{:else}{need.name}{/if}
      </span>
      {#if need.state !== 'stated'}
        <span class="tag {TONES[need.state] ?? 'warn'}">
          {need.state === 'absent' ? m.absent[need.kind]() : m.state[need.state]()}
        </span>
      {/if}
    </li>
  {/each}
</ul>

<style>
  .kind {
    flex: 0 0 6rem;
  }
</style>
