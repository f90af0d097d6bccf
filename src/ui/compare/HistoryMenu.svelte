<script lang="ts">
  import type { Comparison } from '../../experiments/compare/records';
  import { isStudy } from '../../experiments/compare/worth';
  import { moment, plural } from '../kit/format';
  import Menu from '../kit/Menu.svelte';
  import MenuItem from '../kit/MenuItem.svelte';
  import { useDesk } from '../state/app.svelte';
  import { Comparer } from './comparer.svelte';

  const desk = useDesk();
  const comparer = desk.part(Comparer);
  const { shown } = $derived(comparer);

  function summaryOf({ name, columns, model, startedAt }: Comparison): string {
    const shape = isStudy(columns) ? 'sections' : plural(columns.length, 'column');
    return `${name} · ${shape} · ${model.kind === 'scripted' ? 'scripted example' : `${model.id} · ${moment(startedAt)}`}`;
  }

  function remove(comparison: Comparison): void {
    desk.workspace.comparisons.delete(comparison.id);
    const undo = (): void =>
      comparer.runner.busy ? desk.workspace.comparisons.put(comparison) : comparer.show(comparison);
    desk.app.notices.show({ text: 'Deleted the comparison.', action: { label: 'Undo', run: undo } });
  }
</script>

<Menu
  label={plural(comparer.history.length, 'comparison')}
  class="button quiet"
  disabled={comparer.runner.busy}
>
  {#each comparer.history as comparison (comparison.id)}
    <MenuItem
      checked={comparison === shown}
      hint={summaryOf(comparison)}
      onclick={() => comparer.show(comparison)}
    >
      {comparison.prompt.slice(0, 100)}
    </MenuItem>
  {/each}
  {#if shown}<hr />
    <MenuItem onclick={() => remove(shown)}>Delete this comparison</MenuItem>{/if}
</Menu>
