<!-- How far a batch has got, why it halted, and the way to go on. -->
<script lang="ts">
  import { sameModel } from '../../../experiments/batch';
  import { trialCount } from '../../../experiments/plan';
  import type { Batch, Trial } from '../../../experiments/records';
  import { raisedCap } from '../../../experiments/spending';
  import { awaited } from '../../kit/awaited.svelte';
  import { number, plural } from '../../kit/format';
  import { useDesk } from '../../state/app.svelte';
  import { describeCap } from '../cost';
  import { Runner } from '../runner.svelte';
  import { Setup } from '../setup/setup.svelte';

  const { batch, trials }: { batch: Batch; trials: readonly Trial[] } = $props();
  const desk = useDesk();
  const runner = desk.part(Runner);
  const { connection } = desk.app;

  const total = $derived(trialCount(batch));
  const failures = $derived(trials.flatMap(({ failure }) => failure ?? []));
  const halt = $derived(runner.halts[batch.id]);
  const failure = $derived(halt?.kind === 'failure' ? halt.failure : failures.at(-1));
  const perTrial = awaited(async () => (halt?.kind === 'cap' ? desk.part(Setup).estimate(batch) : null));
  const raised = $derived(perTrial.value && raisedCap(batch, perTrial.value));
  const unfinished = $derived(trials.length < total);
</script>

{#if runner.running === batch.id}
  <progress max={total} value={trials.length - failures.length} aria-label="Trials finished"></progress>
  {#if runner.trouble}<p class="soft small">{runner.trouble.message} Trying again.</p>{/if}
{:else if unfinished || failure}
  <div class="callout row wrap {halt?.kind === 'failure' ? 'bad' : 'warn'}" role="status">
    <p>
      {#if unfinished}
        Stopped at {number(trials.length)} of {plural(total, 'trial')}{raised && batch.cap
          ? `, at the spending cap of ${describeCap(batch.cap)}`
          : ''}.
      {/if}
      {#if failure}
        {plural(failures.length, 'failed request')} left out. {failure.message} {failure.nextStep}
      {/if}
    </p>
    {#if batch.recorded}
      <span class="tag">recorded</span>
    {:else if sameModel(batch.model, connection.model.info)}
      <button
        class="button"
        disabled={runner.busy}
        onclick={() => runner.run({ ...batch, cap: raised ?? batch.cap })}
      >
        {#if raised}Raise it to {describeCap(raised)} and resume{:else if unfinished}Resume{:else}Retry {number(
            failures.length,
          )} failed{/if}
      </button>
    {:else}
      <button class="button" onclick={() => (connection.open = true)}>
        Connect {batch.model.kind === 'matcher' ? 'the keyword matcher' : batch.model.id} to go on
      </button>
    {/if}
  </div>
{/if}

<style>
  progress {
    width: 100%;
  }
  .callout p {
    flex: 1 1 16rem;
  }
</style>
