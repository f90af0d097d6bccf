<script lang="ts">
  import m from '#messages/trials';
  import type { Skill } from '../../../skills/skill';
  import { awaited } from '../../kit/awaited.svelte';
  import { capsAreRead } from '../../kit/cap-fields';
  import { describeForecast } from '../../kit/cost';
  import Dialog from '../../kit/Dialog.svelte';
  import QuotedCap from '../../kit/QuotedCap.svelte';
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

  const isFull = $derived(!assistant.hasRoomFor(skill));
  const training = $derived(assistant.training(skill));
  const forecast = awaited(() => runner.quote(training));
  const reach = awaited(() => assistant.reach(skill));
  const outOfReach = $derived(!!reach.value && reach.value.improvable < reach.value.needed);

  function start(task: 'suggest' | 'draft'): void {
    if (!capsAreRead()) return;
    if (assistant.canWrite) {
      onstart?.();
      void assistant[task](skill);
    } else connection.open = true;
    onclose();
  }
</script>

<Dialog title={m.suggest.title()} width="32rem" {onclose}>
  <p>
    {m.suggest.about({ count: training.cases.length })}
  </p>
  {#if reach.value && outOfReach}
    <p class="callout warn">
      {m.suggest.outOfReach({ ...reach.value, name: skill.name })}
    </p>
  {/if}
  {#if isFull}<p class="callout warn">{m.suggest.full()}</p>{:else if !assistant.canWrite}
    <p class="callout">{m.suggest.cannotWrite()}</p>
  {:else if forecast.value?.requests}
    <p class="soft">
      {m.suggest.cost({ forecast: describeForecast(forecast.value) })}
    </p>
    <QuotedCap {runner} quote={forecast.value} />
  {:else if forecast.value}
    <p class="soft">{m.suggest.oneRequest()}</p>
  {/if}
  {#snippet footer()}
    {#if outOfReach && assistant.canWrite}<button class="button" onclick={() => start('draft')}>
        {m.suggest.draftFirst()}
      </button>{/if}
    <button
      class="button primary"
      disabled={isFull || training.cases.length === 0}
      onclick={() => start('suggest')}
    >
      {assistant.canWrite ? m.suggest.start() : m.suggest.connect()}
    </button>
  {/snippet}
</Dialog>
