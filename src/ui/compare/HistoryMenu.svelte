<script lang="ts">
  import m from '#messages/compare';
  import { answererOf, columnsOf, type Comparison } from '../../experiments/answers/comparison';
  import { isStudy } from '../../experiments/answers/worth';
  import { abilitiesOf } from '../../models/abilities';
  import { modelName } from '../kit/author';
  import { moment } from '../../messages/format';
  import Menu from '../kit/Menu.svelte';
  import MenuItem from '../kit/MenuItem.svelte';
  import { useComparer } from '../state/compare/comparer.svelte';

  const comparer = useComparer();
  const { shown } = $derived(comparer);

  function summaryOf(comparison: Comparison): string {
    const [columns, model] = [columnsOf(comparison), answererOf(comparison)];
    const shape = isStudy(columns) ? m.history.sections() : m.history.columns({ count: columns.length });
    const source = abilitiesOf(model).isLanguageModel
      ? [modelName(model.id), moment(comparison.startedAt)]
      : [m.history.scripted()];
    return [comparer.labels.get(comparison.skill) ?? comparison.name, shape, ...source].join(' · ');
  }
</script>

<Menu
  label={m.history.count({ count: comparer.history.length })}
  class="button quiet"
  disabled={comparer.runner.busy}
>
  {#each comparer.history as comparison (comparison.id)}
    <MenuItem
      checked={comparison === shown}
      hint={summaryOf(comparison)}
      onclick={() => comparer.open(comparison)}
    >
      {comparison.cases[0].text.slice(0, 100)}
    </MenuItem>
  {/each}
  {#if shown}<hr />
    <MenuItem onclick={() => comparer.runner.remove(shown)}>{m.history.remove()}</MenuItem>{/if}
</Menu>
