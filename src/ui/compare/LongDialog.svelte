<script lang="ts">
  import m from '#messages/compare';
  import { fillerSizes } from '../../experiments/answers/filler';
  import Dialog from '../kit/Dialog.svelte';
  import { sentences } from '../../messages/format';
  import { useComparer } from '../state/compare/comparer.svelte';

  const { onclose }: { onclose: () => void } = $props();
  const comparer = useComparer();
  const { sizes, usual } = fillerSizes(comparer.agent.window);
  const PLACES = ['start', 'middle', 'end'] as const;

  let filler = $state(usual);

  function setUp(): void {
    comparer.change({ columns: PLACES.map((at) => ({ kind: 'long', at, filler })) });
    onclose();
  }
</script>

<Dialog title={m.long.title()} width="30rem" {onclose}>
  <p>{sentences(m.long.how(), m.long.fillerIs())}</p>
  <label class="field">
    {m.long.filler()}
    <select bind:value={filler}>
      {#each sizes as size (size)}<option value={size}>{m.long.size({ count: size })}</option>{/each}
    </select>
  </label>
  {#snippet footer()}<button class="button primary" onclick={setUp}>{m.long.setUp()}</button>{/snippet}
</Dialog>
