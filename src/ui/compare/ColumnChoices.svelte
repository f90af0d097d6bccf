<!-- The single columns that there are to choose from, as menu items. -->
<script lang="ts">
  import answers from '#messages/answers';
  import m from '#messages/compare';
  import { earlierBodies } from '../../experiments/answers/earlier';
  import {
    keyOf,
    type Column,
    type Comparison,
    type EarlierBody,
  } from '../../experiments/answers/comparison';
  import { textFile } from '../../skills/file-text';
  import { readManifest } from '../../skills/manifest';
  import type { SkillFile } from '../../skills/skill';
  import { titleOf } from '../../wording/answers';
  import MenuItem from '../kit/MenuItem.svelte';
  import { useDesk } from '../state/app.svelte';
  import { useComparer } from '../state/compare/comparer.svelte';
  import { isForeignRecording } from '../state/recordings';
  import { whence } from './wording';

  const { chosen, onchoose }: { chosen: readonly Column[]; onchoose: (column: Column) => void } = $props();
  const { workspace } = useDesk();
  const comparer = useComparer();

  const earlier = $derived.by(() => {
    const { skill, history } = comparer;
    if (!skill) return [];
    const { id, path, entry } = skill;
    const bodyIn = (file: SkillFile): string =>
      readManifest({ path, entry, files: [{ ...file, path: entry }] }).body;
    const kept = workspace.details.beforeEdits
      .filter((edit) => edit.skill === id)
      .map(({ text, at }): EarlierBody => ({ body: bodyIn(textFile(entry, text)), at, from: 'opened' }));
    const was = workspace.skills.get(id)?.files.find((file) => file.path === entry)?.was;
    if (typeof was === 'object') kept.push({ body: bodyIn(was), at: '', from: 'import' });
    const isOwn = (record: Pick<Comparison, 'recorded'>): boolean =>
      !isForeignRecording(record, workspace.skills.all);
    return earlierBodies(skill, {
      comparisons: history.filter(isOwn),
      runs: workspace.runs.all.filter(isOwn),
      kept,
    });
  });
  const kinds = Object.keys(answers.columns) as (keyof typeof answers.columns)[];
  const choices: { column: Column; hint: string }[] = $derived([
    ...kinds.map((kind) => ({ column: { kind }, hint: answers.columns[kind].hint() })),
    ...earlier.map((body) => {
      // A chosen one stays itself, though the same wording has since been seen somewhere newer.
      const column = chosen.find((one) => one.kind === 'before' && one.body === body.body);
      return column?.kind === 'before'
        ? { column, hint: whence(column) }
        : { column: { kind: 'before' as const, ...body }, hint: whence(body) };
    }),
  ]);
</script>

{#each choices as { column, hint } (keyOf(column))}
  <MenuItem checked={chosen.map(keyOf).includes(keyOf(column))} {hint} onclick={() => onchoose(column)}>
    {titleOf(column, comparer.name)}
  </MenuItem>
{/each}
{#if earlier.length === 0}
  <MenuItem checked={false} disabled hint={m.columns.noEarlier()} onclick={() => {}}>
    {answers.before()}
  </MenuItem>
{/if}
