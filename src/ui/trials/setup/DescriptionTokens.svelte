<script lang="ts">
  import common from '#messages/common';
  import m from '#messages/trials';
  import { TOKENIZER } from '../../../tokens/counter';
  import { awaited } from '../../kit/awaited.svelte';

  import { useDesk } from '../../state/app.svelte';

  const { text }: { text: string } = $props();
  const { analysis } = useDesk();

  const tallies = awaited(() => {
    const texts = [text.trim()];
    return analysis.ask((analyser) => analyser.tally(texts));
  });
  const [tally] = $derived(tallies.value ?? []);
</script>

{#if tally}<span class="soft" title={m.countedWith({ tokenizer: TOKENIZER })}>
    {common.tokens({ count: tally.tokens })}
  </span>{/if}
