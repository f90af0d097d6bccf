<!-- How far an experiment has got, why it halted, and the way to go on. -->
<script lang="ts" generics="E extends Experiment">
  import type { Cap, Experiment } from '../../experiments/engine/experiment';
  import { describeFailure, failureText } from '../../wording/failure';
  import CapField from './CapField.svelte';
  import { describeCap } from './cost';
  import { number, plural } from '../../messages/format';
  import type { Running } from './running';

  interface Props {
    runner: Running<NoInfer<E>>;
    experiment: E;
    /** Opens the model dialog. */
    onconnect: () => void;
    /** Each failed cell says why in its own place, so it is not said here. */
    terse?: boolean;
    /** Opens the way to read another runner's results. */
    onelsewhere?: () => void;
  }
  const { runner, experiment, onconnect, terse = false, onelsewhere }: Props = $props();

  const { halt, cap, recorded } = $derived(experiment);
  const { total, answered, failures } = $derived(runner.progressOf(experiment));
  const tried = $derived(answered + failures.length);
  const failure = $derived(halt?.kind === 'failure' ? halt.failure : failures.at(-1));
  const reached = $derived(halt?.kind === 'cap' ? cap : null);
  const isAway = $derived(halt?.kind === 'elsewhere');
  const [unconnected] = $derived(runner.unconnected(experiment));
  let raised: Cap | null = $derived(reached && { ...reached, amount: reached.amount * 2 });

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    void runner.run({ ...experiment, cap: raised ?? cap });
  }
</script>

{#snippet elsewhere()}
  <button type="button" class="button" onclick={onelsewhere}>Read results…</button>
{/snippet}

{#if runner.running === experiment.id}
  <progress max={total} value={answered} aria-label="Requests answered"></progress>
  {#if runner.trouble}
    <p class="soft small" role="alert">{describeFailure(runner.trouble).message} Trying again.</p>
  {/if}
{:else if tried < total || failure || reached}
  <form class="callout row wrap {halt?.kind === 'failure' ? 'bad' : 'warn'}" {onsubmit}>
    <p role="status">
      {#if tried < total && isAway}
        Waiting for another runner: {number(tried)} of {number(total)} are in.
      {:else if tried < total}
        Stopped at {number(tried)} of {number(total)}.
      {/if}
      {#if reached}One more request could pass the spending cap of {describeCap(reached)}.{/if}
      {#if failures.length > 0}{plural(failures.length, 'failed request')} left out.{/if}
      {#if failure && !(terse && failures.length > 0)}{failureText(failure)}{/if}
    </p>
    {#if recorded}
      <span class="tag">recorded</span>
    {:else if isAway && unconnected}
      {@render elsewhere()}
    {:else if unconnected}
      <button type="button" class="button" onclick={onconnect}>Connect {unconnected.id} to go on</button>
    {:else}
      {#if isAway}{@render elsewhere()}{/if}
      {#if raised}<CapField cap={raised} onchange={(typed) => (raised = typed)} />{/if}
      <button class="button" disabled={runner.busy}>
        {#if reached}
          Raise it and resume
        {:else if isAway}
          Run the rest here
        {:else if tried < total || failures.length === 0}
          Resume
        {:else}
          Retry {number(failures.length)} failed
        {/if}
      </button>
    {/if}
  </form>
{/if}

<style>
  progress {
    flex: none;
    width: 100%;
  }
  .callout p {
    flex: 1 1 16rem;
  }
</style>
