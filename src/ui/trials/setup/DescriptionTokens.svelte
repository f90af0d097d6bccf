<script lang="ts">
  import { TOKENIZER } from '../../../tokens/counter';
  import { awaited } from '../../kit/awaited.svelte';
  import { plural } from '../../../messages/format';
  import { useDesk } from '../../state/app.svelte';

  const { text }: { text: string } = $props();
  const { analysis } = useDesk();

  const tallies = awaited(() => {
    const texts = [text.trim()];
    return analysis.ask((analyser) => analyser.tally(texts));
  });
  const [tally] = $derived(tallies.value ?? []);
</script>

{#if tally}<span class="soft" title="Counted with {TOKENIZER}">{plural(tally.tokens, 'token')}</span>{/if}
