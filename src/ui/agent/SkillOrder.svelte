<!-- A short, ordered list of skills that the user picks from those switched on. -->
<script lang="ts">
  import m from '#messages/agent-dialogs';
  import { skillsByName } from '../../context/catalog';
  import { useDesk } from '../state/app.svelte';

  interface Props {
    /** Says what adding a skill means. */
    add: string;
    ids: readonly string[];
    onchange: (ids: string[]) => void;
  }
  const { add, ids, onchange }: Props = $props();
  const { workspace, analysis } = useDesk();

  const chosen = $derived(ids.flatMap((id) => analysis.skill(id) ?? []));
  const others = $derived(
    [...skillsByName({ skills: analysis.enabled, settings: workspace.settings }).values()].filter(
      ({ id }) => !ids.includes(id),
    ),
  );
  const without = (id: string): string[] => chosen.map((skill) => skill.id).filter((other) => other !== id);

  function append({ currentTarget: select }: { currentTarget: HTMLSelectElement }): void {
    onchange([...without(select.value), select.value]);
    select.value = '';
  }
</script>

{#if chosen.length > 0}
  <ol>
    {#each chosen as { id, name }, index (id)}
      <li class="row">
        <span class="grow clip">{index + 1}. {name}</span>
        <button
          class="button quiet"
          aria-label={m.order.up({ name })}
          disabled={index === 0}
          onclick={() => onchange(without(id).toSpliced(index - 1, 0, id))}
        >
          ↑
        </button>
        <button
          class="button quiet"
          aria-label={m.order.remove({ name })}
          onclick={() => onchange(without(id))}
        >
          ✕
        </button>
      </li>
    {/each}
  </ol>
{/if}
<select aria-label={add} disabled={others.length === 0} onchange={append}>
  <option value="">{add}…</option>
  {#each others as { id, name } (id)}<option value={id}>{name}</option>{/each}
</select>

<style>
  ol {
    padding: 0;
  }
</style>
