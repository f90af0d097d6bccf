<!-- Under a finished run: what it came to, what it cost, and where to go next. -->
<script lang="ts">
  import type { RunEvent } from '../../agent/events';
  import { failureOf, lastTurn, picksOf, promptsOf, requestCount, usageOf } from '../../agent/log';
  import { costOfRun } from '../../agent/run-cost';
  import { abilitiesOf } from '../../models/abilities';
  import { money, number, plural } from '../../messages/format';
  import { useApp, useDesk } from '../state/app.svelte';
  import Recordings from './Recordings.svelte';

  const { events }: { events: readonly RunEvent[] } = $props();
  const { connection } = useApp();
  const { workspace, timeline, chat } = useDesk();

  const turn = $derived(lastTurn(events));
  const finished = $derived(turn.some(({ type }) => type === 'end'));
  const usage = $derived(usageOf(events));
  const cost = $derived(costOfRun(events));
  const can = $derived(timeline.model && abilitiesOf(timeline.model));
  const onlyPicks = $derived(can?.writesAnswers === false);
</script>

{#if !finished}
  <p class="callout warn">
    This run did not finish here: its tab was closed, or it is running in another. <button
      class="link"
      onclick={() => chat.runAgain()}
    >
      Run again
    </button>
  </p>
{:else if !failureOf(events)}
  {#if picksOf(turn).length === 0 && picksOf(events).length === 0}<p class="soft" data-testid="no-pick">
      No skill was picked.
    </p>{/if}
  {#if onlyPicks}
    <div class="callout field" data-testid="matcher-note">
      <p>
        The {can?.embeds ? 'meaning' : 'keyword'} matcher is not a language model.
        <span class="aside">
          It picks by {can?.embeds ? 'embeddings and shared words' : 'shared words'}, and writes no answer.
          {#if !abilitiesOf(connection.model.info).writesAnswers}<button
              class="link"
              onclick={() => (connection.open = true)}
            >
              Connect a model
            </button>{/if}
        </span>
      </p>
      {#if workspace.hasSamples}<Recordings prompt={promptsOf(turn)[0] ?? ''} />{/if}
    </div>
  {/if}
{/if}
<div class="row wrap">
  {#if picksOf(events).length > 0 && !onlyPicks}<a class="button" href="#compare">
      Compare without the body
    </a>{/if}
  {#if can?.isLanguageModel && requestCount(events) > 0}
    <span class="soft" data-testid="usage" title="As the provider reported it">
      {plural(requestCount(events), 'request')}
      {#if usage}
        · {number(usage.input)} in{usage.cachedInput > 0 ? ` (${number(usage.cachedInput)} cached)` : ''} · {number(
          usage.output,
        )} out
        {#if can.billed}· {cost === null ? 'price unknown' : money(cost)}{/if}
      {/if}
    </span>
  {/if}
</div>

<style>
  /* On a projector the pick must stay in view above this. */
  :global([data-presenting]) .aside {
    display: none;
  }
  :global([data-presenting]) .callout {
    padding-block: 0.3rem;
  }
  .row {
    justify-content: space-between;
  }
</style>
