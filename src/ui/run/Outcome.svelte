<!-- Under a finished run: what it came to, what it cost, and where to go next. -->
<script lang="ts">
  import m from '#messages/conversation';
  import { locale } from '#messages/locale';
  import type { RunEvent } from '../../agent/events';
  import { failureOf, lastTurn, picksOf, promptsOf, requestCount, usageOf } from '../../agent/log';
  import { costOfRun } from '../../agent/run-cost';
  import { abilitiesOf } from '../../models/abilities';
  import { money } from '../../messages/format';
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
  const matcher = $derived(can?.embeds ? m.outcome.meaning : m.outcome.keywords);
</script>

{#if !finished}
  <p class="callout warn">
    {m.outcome.unfinished()}
    <button class="link" onclick={() => chat.runAgain()}>
      {m.outcome.again()}
    </button>
  </p>
{:else if !failureOf(events)}
  {#if picksOf(events).length === 0}<p class="soft" data-testid="no-pick">
      {m.outcome.noPick()}
    </p>{/if}
  {#if onlyPicks}
    <div class="callout field" data-testid="matcher-note">
      <p>
        {matcher.what()}<span class="aside">
          {locale.gap}{matcher.how()}
          {#if !abilitiesOf(connection.model.info).writesAnswers}<button
              class="link"
              onclick={() => (connection.open = true)}
            >
              {m.outcome.connect()}
            </button>{/if}
        </span>
      </p>
      {#if workspace.hasSamples}<Recordings prompt={promptsOf(turn)[0] ?? ''} />{/if}
    </div>
  {/if}
{/if}
<div class="row wrap">
  {#if finished && !failureOf(events) && picksOf(events).length > 0 && !onlyPicks}<a
      class="button"
      href="#compare"
    >
      {m.outcome.compare()}
    </a>{/if}
  {#if can?.isLanguageModel && requestCount(events) > 0}
    <span class="soft" data-testid="usage" title={m.outcome.reported()}>
      {m.outcome.requests({ count: requestCount(events) })}
      {#if usage}
        · {(usage.cachedInput > 0 ? m.outcome.cachedInput : m.outcome.input)({
          count: usage.input,
          cached: usage.cachedInput,
        })}
        · {m.outcome.output({ count: usage.output })}
        {#if can.billed}· {cost === null ? m.outcome.noPrice() : money(cost)}{/if}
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
