<!-- The single columns that there are to choose from, as menu items. -->
<script lang="ts">
  import { columnKey, PLAIN_COLUMNS, titleOf } from '../../experiments/compare/columns';
  import { earlierBodies } from '../../experiments/compare/earlier';
  import type { Column } from '../../experiments/compare/records';
  import { readManifest } from '../../skills/manifest';
  import MenuItem from '../kit/MenuItem.svelte';
  import { useDesk } from '../state/app.svelte';
  import { Comparer } from './comparer.svelte';
  import { whence } from './wording';

  const { chosen, onchoose }: { chosen: readonly Column[]; onchoose: (column: Column) => void } = $props();
  const desk = useDesk();
  const { workspace } = desk;
  const comparer = desk.part(Comparer);

  const earlier = $derived.by(() => {
    if (!comparer.skill) return [];
    const first = workspace.skills.beforeChanges(comparer.skill.path);
    const opened = first ? { body: readManifest(first.record).body, at: first.at } : null;
    return earlierBodies(comparer.skill, { comparisons: comparer.history, runs: workspace.runs.all, opened });
  });
  const kinds = Object.keys(PLAIN_COLUMNS) as (keyof typeof PLAIN_COLUMNS)[];
  const choices: { column: Column; hint: string }[] = $derived([
    ...kinds.map((kind) => ({ column: { kind }, hint: PLAIN_COLUMNS[kind].hint })),
    ...earlier.map((body) => {
      // A chosen one stays itself, though the same wording has since been seen somewhere newer.
      const column = chosen.find((one) => one.kind === 'before' && one.body === body.body);
      return column?.kind === 'before'
        ? { column, hint: whence(column) }
        : { column: { kind: 'before' as const, ...body }, hint: whence(body) };
    }),
  ]);
</script>

{#each choices as { column, hint } (columnKey(column))}
  <MenuItem
    checked={chosen.map(columnKey).includes(columnKey(column))}
    {hint}
    onclick={() => onchoose(column)}
  >
    {titleOf(column, comparer.name)}
  </MenuItem>
{/each}
{#if earlier.length === 0}
  <MenuItem
    checked={false}
    disabled
    hint="Edit this skill’s body, and its earlier wording is offered here."
    onclick={() => {}}
  >
    Body before the edit
  </MenuItem>
{/if}
