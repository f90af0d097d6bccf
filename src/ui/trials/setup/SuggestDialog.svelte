<script lang="ts">
  import type { Skill } from '../../../skills/skill';
  import { awaited } from '../../kit/awaited.svelte';
  import { describeForecast } from '../../kit/cost';
  import Dialog from '../../kit/Dialog.svelte';
  import { plural } from '../../../messages/format';
  import { useApp } from '../../state/app.svelte';
  import { useTrials } from '../../state/trials/trials';

  interface Props {
    skill: Skill;
    /** Called just before the model is asked. */
    onstart?: () => void;
    onclose: () => void;
  }
  const { skill, onstart, onclose }: Props = $props();
  const { connection } = useApp();
  const { assistant, runner } = useTrials();

  const training = $derived(assistant.training(skill));
  const forecast = awaited(() => runner.forecast(training));
  const reach = awaited(() => assistant.reach(skill));
  const outOfReach = $derived(!!reach.value && reach.value.improvable < reach.value.needed);

  function start(task: 'suggest' | 'draft'): void {
    if (assistant.canWrite) {
      onstart?.();
      void assistant[task](skill);
    } else connection.open = true;
    onclose();
  }
</script>

<Dialog title="Suggest a description" width="32rem" {onclose}>
  <p>
    The model sees where A went wrong on {plural(training.cases.length, 'training prompt')}, and rewrites it.
    Its suggestion is then judged only on the others, which it never sees.
  </p>
  {#if reach.value && outOfReach}
    <p class="callout warn">
      Expect no verdict: {reach.value.needed} held-out prompts must improve, and only {reach.value.improvable} of
      the {reach.value.heldOut} look able to. Add prompts for {skill.name} first.
    </p>
  {/if}
  {#if !assistant.canWrite}
    <p class="callout">This picker cannot write. A suggestion needs a language model.</p>
  {:else if forecast.value?.requests}
    <p class="soft">
      A is run on the training prompts first: {describeForecast(forecast.value)}. The suggestion takes one
      more.
    </p>
  {:else if forecast.value}
    <p class="soft">A’s results are already in, so this takes one request.</p>
  {/if}
  {#snippet footer()}
    {#if outOfReach && assistant.canWrite}<button class="button" onclick={() => start('draft')}>
        Draft prompts first
      </button>{/if}
    <button class="button primary" disabled={training.cases.length === 0} onclick={() => start('suggest')}>
      {assistant.canWrite ? 'Suggest' : 'Connect a model'}
    </button>
  {/snippet}
</Dialog>
