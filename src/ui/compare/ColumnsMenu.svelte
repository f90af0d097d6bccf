<!-- Switches single columns on and off, or sets up an experiment that has columns of its own. -->
<script lang="ts">
  import m from '#messages/compare';
  import { DEFAULT_COLUMNS } from '../../experiments/answers/draft';
  import { keyOf, type Column } from '../../experiments/answers/comparison';
  import Menu from '../kit/Menu.svelte';
  import MenuItem from '../kit/MenuItem.svelte';
  import ColumnChoices from './ColumnChoices.svelte';
  import { useComparer } from '../state/compare/comparer.svelte';
  import LongDialog from './LongDialog.svelte';
  import PairDialog from './PairDialog.svelte';

  const comparer = useComparer();
  const { columns } = $derived(comparer.plan);
  /** From the least that is sent to the most. */
  const ORDER: Column['kind'][] = [
    'no-skill',
    'description',
    'before',
    'body',
    'among',
    'pair',
    'long',
    'up-front',
  ];

  let dialog: 'pair' | 'long' | null = $state(null);

  function toggle(column: Column): void {
    const others = columns.filter((other) => keyOf(other) !== keyOf(column));
    const next = others.length < columns.length ? others : [...columns, column];
    if (next.length > 0)
      comparer.change({ columns: next.toSorted((a, b) => ORDER.indexOf(a.kind) - ORDER.indexOf(b.kind)) });
  }
</script>

<Menu label={m.columns.menu()} disabled={comparer.runner.busy}>
  <ColumnChoices chosen={columns} onchoose={toggle} />
  <hr />
  <MenuItem
    hint={m.columns.pairHint()}
    disabled={comparer.skills.length < 2}
    onclick={() => (dialog = 'pair')}
  >
    {m.columns.pair()}
  </MenuItem>
  <MenuItem hint={m.columns.longHint()} onclick={() => (dialog = 'long')}>
    {m.columns.long()}
  </MenuItem>
  <MenuItem onclick={() => comparer.change({ columns: DEFAULT_COLUMNS })}>{m.columns.usual()}</MenuItem>
</Menu>
{#if dialog === 'pair'}<PairDialog onclose={() => (dialog = null)} />{/if}
{#if dialog === 'long'}<LongDialog onclose={() => (dialog = null)} />{/if}
