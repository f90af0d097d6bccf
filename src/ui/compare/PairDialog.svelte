<script lang="ts">
  import m from '#messages/compare';
  import type { Side } from '../../experiments/answers/comparison';
  import Dialog from '../kit/Dialog.svelte';
  import { useComparer } from '../state/compare/comparer.svelte';

  const { onclose }: { onclose: () => void } = $props();
  const comparer = useComparer();
  const others = $derived([...comparer.labels].filter(([id]) => id !== comparer.plan.skill));
  const SIDES: Side[] = ['this', 'other'];

  let id: string | undefined = $state();
  let winner: Side = $state('this');
  const name = $derived(comparer.labels.get(id ?? ''));

  function setUp(): void {
    if (id === undefined || name === undefined) return;
    const pair = { kind: 'pair', other: id, name } as const;
    comparer.change({
      columns: [null, winner].flatMap((wins) => SIDES.map((first) => ({ ...pair, first, wins }))),
    });
    onclose();
  }
</script>

<Dialog title={m.pair.title()} width="30rem" {onclose}>
  <p>{m.pair.how()}</p>
  <label class="field">
    {m.pair.other()}
    <select bind:value={id}>
      {#each others as [id, label] (id)}<option value={id}>{label}</option>{/each}
    </select>
  </label>
  <label class="field">
    {m.pair.winner()}
    <select bind:value={winner}>
      <option value="this">{comparer.name}</option>
      <option value="other">{name}</option>
    </select>
  </label>
  {#snippet footer()}<button class="button primary" onclick={setUp}>{m.pair.setUp()}</button>{/snippet}
</Dialog>
