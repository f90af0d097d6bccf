<!-- How far an experiment has got, why it halted, and the way to go on. -->
<script lang="ts" generics="E extends Experiment">
  import m from '#messages/runner';
  import type { Cap, Experiment } from '../../experiments/engine/experiment';
  import { NOTHING } from '../../experiments/engine/spending';
  import type { ModelInfo } from '../../models/model';
  import { describeFailure, failureText } from '../../wording/failure';
  import { awaited } from './awaited.svelte';
  import CapField from './CapField.svelte';
  import { capsAreRead } from './cap-fields';
  import { describeForecast, raisedAmount } from './cost';
  import { money, sentences, short } from '../../messages/format';
  import type { Running } from './running';

  interface Props {
    runner: Running<NoInfer<E>>;
    experiment: E;
    /** Opens the model dialog for that model. */
    onconnect: (model: ModelInfo) => void;
    /** Each failed cell says why in its own place, so it is not said here. */
    terse?: boolean;
    /** Opens the way to read another runner's results. */
    onelsewhere?: () => void;
  }
  const { runner, experiment, onconnect, terse = false, onelsewhere }: Props = $props();

  const { cap, recorded, verdicts = [] } = $derived(experiment);
  const { total, answered, failures } = $derived(runner.progressOf(experiment));
  // A later run may have answered all that this one left. A judge halts after the last answer.
  const halt = $derived(answered < total || verdicts.length > 0 ? experiment.halt : null);
  const tried = $derived(answered + failures.length);
  const failure = $derived(halt?.kind === 'failure' ? halt.failure : failures.at(-1));
  const reached = $derived(halt?.kind === 'cap' ? cap : null);
  const isAway = $derived(halt?.kind === 'elsewhere');
  const [unconnected] = $derived(runner.unconnected(experiment));
  const isLeft = $derived(tried < total || !!failure || !!reached);

  /** A tab that closes tells nobody, so it is asked after again and again. */
  const ASK_MS = 1000;
  let inOtherTab = $state(false);
  $effect(() => {
    if (!isLeft) return;
    const ask = async (): Promise<void> => void (inOtherTab = await runner.isInOtherTab(experiment));
    const timer = setInterval(ask, ASK_MS);
    void ask();
    return () => clearInterval(timer);
  });

  const quote = awaited(async () =>
    isLeft && !recorded && !runner.busy && !inOtherTab
      ? runner.quote(experiment).catch(() => ({ ...NOTHING, cap: null }))
      : null,
  );
  const standing = $derived(quote.value?.cap);
  // Not before the quote is in, which would replace what is being typed.
  const offered = $derived(reached && quote.value && raisedAmount(reached, quote.value));
  let raised: Cap | null = $derived.by(() => {
    if (!reached || !offered) return null;
    const hasMovedOn = standing && (standing.unit !== reached.unit || standing.amount > reached.amount);
    return hasMovedOn ? standing : { ...reached, amount: offered };
  });

  const status = $derived(
    sentences(
      tried < total && (isAway ? m.waiting : m.stopped)({ tried, total }),
      reached &&
        m.reached[reached.unit]({ amount: (reached.unit === 'dollars' ? money : short)(reached.amount) }),
      failures.length > 0 && m.leftOut({ count: failures.length }),
      failure && !(terse && failures.length > 0) && failureText(failure),
    ),
  );

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    if (raised && capsAreRead()) runner.setCap(raised);
    void runner.run(experiment);
  }
</script>

{#snippet elsewhere()}
  <button type="button" class="button" onclick={onelsewhere}>{m.readResults()}</button>
{/snippet}

{#snippet connect()}
  {#if unconnected}
    <button type="button" class="button" onclick={() => onconnect(unconnected)}>
      {m.connect({ model: unconnected.id })}
    </button>
  {/if}
{/snippet}

{#if runner.running === experiment.id}
  <progress max={total} value={answered} aria-label={m.answered()}></progress>
  {#if runner.trouble}
    <p class="soft small" role="alert">
      {sentences(describeFailure(runner.trouble).message, m.tryingAgain())}
    </p>
  {/if}
{:else if isLeft && inOtherTab}
  <progress max={total} value={answered} aria-label={m.answered()}></progress>
  <p class="soft small" role="status">{m.otherTab()}</p>
{:else if isLeft}
  <form class="callout row wrap {halt?.kind === 'failure' ? 'bad' : 'warn'}" {onsubmit}>
    <div class="said">
      <p role="status">{status}</p>
      {#if quote.value?.requests}<p class="soft small">
          {m.toGoOn({ cost: describeForecast(quote.value) })}
        </p>{/if}
    </div>
    {#if recorded}
      <span class="tag">{m.recorded()}</span>
    {:else if isAway && unconnected}
      {@render elsewhere()}
    {:else if !runner.canGoOn(experiment)}
      {@render connect()}
    {:else}
      {#if isAway}{@render elsewhere()}{/if}
      {@render connect()}
      {#if raised}<CapField
          cap={raised}
          label={m.raiseTo[raised.unit]()}
          onchange={(typed) => (raised = typed)}
        />{/if}
      <button class="button" disabled={runner.busy || (!!reached && !raised)}>
        {#if reached}
          {m.raise()}
        {:else if isAway}
          {m.runRest()}
        {:else if tried < total || failures.length === 0}
          {m.resume()}
        {:else}
          {m.retry({ count: failures.length })}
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
  .said {
    flex: 1 1 16rem;
  }
</style>
