<script lang="ts">
  import { FILLER_IS, fillerSizes } from '../../experiments/compare/filler';
  import Dialog from '../kit/Dialog.svelte';
  import { number } from '../kit/format';
  import { useDesk } from '../state/app.svelte';
  import { Comparer } from './comparer.svelte';

  const { onclose }: { onclose: () => void } = $props();
  const comparer = useDesk().part(Comparer);
  const { sizes, usual } = fillerSizes(comparer.agent.window);
  const PLACES = ['start', 'middle', 'end'] as const;

  let filler = $state(usual);

  function setUp(): void {
    comparer.setColumns(PLACES.map((at) => ({ kind: 'long', at, filler })));
    onclose();
  }
</script>

<Dialog title="A long context" width="30rem" {onclose}>
  <p>
    The body goes before, amid or after the same filler, and your prompt comes last. The filler is {FILLER_IS}.
  </p>
  <label class="field">
    Filler
    <select bind:value={filler}>
      {#each sizes as size (size)}<option value={size}>About {number(size)} tokens</option>{/each}
    </select>
  </label>
  {#snippet footer()}<button class="button primary" onclick={setUp}>Set up three columns</button>{/snippet}
</Dialog>
