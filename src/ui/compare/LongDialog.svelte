<script lang="ts">
  import { fillerSizes } from '../../experiments/answers/filler';
  import { FILLER_IS } from '../../wording/answers';
  import Dialog from '../kit/Dialog.svelte';
  import { number } from '../../messages/format';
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

<Dialog title="A long context" width="30rem" {onclose}>
  <p>
    The body goes before, amid or after the same filler, and your prompt comes last. {FILLER_IS}
  </p>
  <label class="field">
    Filler
    <select bind:value={filler}>
      {#each sizes as size (size)}<option value={size}>About {number(size)} tokens</option>{/each}
    </select>
  </label>
  {#snippet footer()}<button class="button primary" onclick={setUp}>Set up three columns</button>{/snippet}
</Dialog>
