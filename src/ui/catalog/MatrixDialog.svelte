<script lang="ts">
  import m from '#messages/catalog';
  import { successRate } from '../../experiments/picks/score';
  import ConfusionMatrix from '../kit/ConfusionMatrix.svelte';
  import Dialog from '../kit/Dialog.svelte';
  import type { Audit } from './audit.svelte';
  import PromptList from './PromptList.svelte';

  const { audit, onclose }: { audit: Audit; onclose: () => void } = $props();

  let chosen: Set<number> | null = $state.raw(null);

  const results = $derived(
    audit.results.map((result) => ({ ...result, trials: result.trials.slice(audit.now) })),
  );
  const listed = $derived(results.filter(({ index }) => chosen?.has(index)));
</script>

<Dialog title={m.matrix.title()} width="80rem" {onclose}>
  <PromptList
    title={m.matrix.astray()}
    results={listed.filter(({ trials }) => successRate(trials[0]) !== 1)}
    variant={0}
    onright={(text, picked) => audit.markRight(text, picked)}
  />
  <ConfusionMatrix {results} onchoose={(prompts) => (chosen = prompts)} />
</Dialog>
