<script lang="ts">
  import type { Skill } from '../../../skills/skill';
  import { newBatch } from '../../../experiments/batch';
  import { fewestChanges } from '../../../experiments/verdict';
  import { awaited } from '../../kit/awaited.svelte';
  import Dialog from '../../kit/Dialog.svelte';
  import { plural } from '../../kit/format';
  import { useDesk } from '../../state/app.svelte';
  import { describeCost } from '../cost';
  import { Assistant } from './assistant.svelte';
  import { Setup } from './setup.svelte';

  const { skill, onclose }: { skill: Skill; onclose: () => void } = $props();
  const desk = useDesk();
  const [setup, assistant] = [desk.part(Setup), desk.part(Assistant)];
  const { connection } = desk.app;

  const model = $derived(connection.model.info);
  const { training, heldOut, known } = $derived(assistant.split(skill));
  const perTrial = awaited(() =>
    setup.estimate(newBatch({ ...setup.describe(), challengers: [], prompts: training })),
  );

  function start(): void {
    if (model.kind === 'matcher') connection.open = true;
    else void assistant.suggest(skill);
    onclose();
  }
</script>

<Dialog title="Suggest a description" width="32rem" {onclose}>
  <p>
    The model sees where A went wrong on {plural(training.length, 'training prompt')}, and rewrites it. Its
    suggestion is then judged only on the other {heldOut}, which it never sees.
  </p>
  {#if heldOut < fewestChanges(2)}
    <p class="callout warn">
      Too few would be held out to judge it: at least {fewestChanges(2)} must change. Add prompts first.
    </p>
  {/if}
  {#if model.kind === 'matcher'}
    <p class="callout">The keyword matcher cannot write. This needs a language model.</p>
  {:else}
    <p class="soft">
      {known ? 'A’s results are already in.' : 'A is run on the training prompts first.'}
      {describeCost(known ? 1 : training.length + 1, perTrial.value, model)}
    </p>
  {/if}
  {#snippet footer()}
    <button class="button primary" disabled={training.length === 0} onclick={start}>
      {model.kind === 'matcher' ? 'Connect a model' : 'Suggest'}
    </button>
  {/snippet}
</Dialog>
