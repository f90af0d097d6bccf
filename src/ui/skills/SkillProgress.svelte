<script lang="ts">
  import m from '#messages/skills';
  import { series } from '../../messages/format';
  import { picksOf } from '../../agent/log';
  import { useDesk } from '../state/app.svelte';
  import { progressOf, STAGES } from './progress';

  const { id }: { id: string } = $props();
  const { workspace, timeline, analysis } = useDesk();

  const { stage, why } = $derived.by(() => {
    const events = timeline.events.slice(0, timeline.upTo ?? undefined);
    return progressOf({
      settings: workspace.settings,
      card: analysis.facts(id)?.card,
      loaded: analysis.loaded.get(id),
      hasFiles: (workspace.skills.get(id)?.files.length ?? 0) > 1,
      asked: events.some(({ type }) => type === 'reply'),
      picked: picksOf(events).some(({ skill }) => skill === id),
    });
  });
  const allowedTools = $derived(analysis.facts(id)?.manifest.allowedTools ?? []);
</script>

<div class="small" data-testid="skill-progress" data-stage={STAGES[stage]}>
  <ol aria-label={m.progress.label()}>
    {#each STAGES as name, index (name)}<li
        class={{ reached: index <= stage }}
        aria-current={index === stage ? 'step' : undefined}
      >
        {m.progress.stage[name]()}
      </li>{/each}
  </ol>
  <p class="soft">{why}</p>
  {#if allowedTools.length > 0}<p class="soft">
      {m.progress.asksFor({ tools: series(allowedTools) })}
    </p>{/if}
</div>

<style>
  div {
    max-width: 25rem;
    padding: 0.45rem 0.7rem;
  }
  ol {
    display: flex;
    gap: 2px;
    margin-bottom: 0.3rem;
    padding: 0;
    list-style: none;
  }
  li {
    flex: auto;
    padding: 0.15rem 0.3rem 0 0;
    border-top: 3px dotted var(--line-strong);
    color: var(--soft);
    white-space: nowrap;
  }
  .reached {
    border-top: 3px solid var(--ink);
  }
  [aria-current] {
    color: var(--ink);
    font-weight: 600;
  }
</style>
