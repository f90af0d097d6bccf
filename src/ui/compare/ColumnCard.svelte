<script lang="ts">
  import common from '#messages/common';
  import m from '#messages/compare';
  import { requestCount, usageOf } from '../../agent/log';
  import type { Measured } from '../../context/measure';
  import { windowOf } from '../../context/settings';
  import { totalOf } from '../../context/size';
  import { TOKENIZER } from '../../tokens/counter';
  import type { Scale } from '../../tokens/estimate';
  import { titleOf } from '../../wording/answers';
  import { answererOf, armOf, type Column } from '../../experiments/answers/comparison';
  import { isUnsent } from '../../experiments/engine/answer-cell';
  import type { Cell } from '../../experiments/engine/experiment';
  import { abilitiesOf } from '../../models/abilities';
  import { modelName } from '../kit/author';
  import MiniBar from '../kit/MiniBar.svelte';
  import Menu from '../kit/Menu.svelte';
  import MenuItem from '../kit/MenuItem.svelte';
  import AnswerDialog from './AnswerDialog.svelte';
  import AnswerText from './AnswerText.svelte';
  import ColumnChoices from './ColumnChoices.svelte';
  import { useComparer } from '../state/compare/comparer.svelte';
  import Contents from './Contents.svelte';
  import type { Attempt } from '../state/compare/attempts.svelte';
  import { describeUsage, remarkOn, shortfallOf } from './wording';

  interface Props {
    column: Column;
    attempt?: Attempt;
    answer?: Cell;
    repeat: number;
    /** The last request that was sent or, before there is one, the first that would be. */
    segments: readonly Measured[];
    scale: Scale;
    /** The tokens of the largest column, and of the request that this one would send now. */
    largest: number;
    planned?: number;
    /** The answer to show differences from. Empty for none. */
    against: string;
  }
  const { column, attempt, answer, repeat, segments, scale, largest, planned = 0, against }: Props = $props();
  const comparer = useComparer();
  const { plan, shown, agent } = $derived(comparer);

  const title = $derived(titleOf(column, comparer.name));
  const remark = $derived(remarkOn(column, agent.skills));
  // It is of today's catalog, which an outdated answer may not have had.
  const shortfall = $derived.by(() => {
    if (!comparer.skill || (answer && comparer.outdated)) return null;
    // The budget follows the window of the model that answered, whichever is connected.
    const window = shown && answer ? windowOf(agent.settings, answererOf(shown).window) : agent.window;
    return shortfallOf(column, comparer.skill.id, { ...agent, window });
  });
  const usage = $derived(answer && usageOf(answer.events));
  const requests = $derived(requestCount(answer?.events ?? []));
  const unsent = $derived(answer && isUnsent(answer.events));
  let inspecting = $state(false);

  const replace = (...others: Column[]): void =>
    comparer.change({ columns: plan.columns.flatMap((one) => (one === column ? others : one)) });
</script>

<article class="panel" aria-label={title} data-testid="compare-column" data-kind={column.kind}>
  <div class="panel-head">
    <h2 class="grow">
      {#if comparer.runner.busy}
        {title}
      {:else}
        <Menu class="title" {title}>
          {#snippet label()}<span>{title}</span>{/snippet}
          <ColumnChoices chosen={[column]} onchoose={replace} />
          {#if plan.columns.length > 1}<hr />
            <MenuItem onclick={() => replace()}>{m.column.remove()}</MenuItem>{/if}
        </Menu>
      {/if}
    </h2>
    {#if segments.length > 0}
      {const count = $derived(totalOf(segments, scale))}
      <span
        class="soft"
        data-testid="column-tokens"
        title={scale.exact ? m.column.countedWith({ tokenizer: TOKENIZER }) : m.column.estimate()}
      >
        {scale.exact ? m.column.tokensIn({ count }) : m.column.aboutTokensIn({ count })}
      </span>
    {/if}
  </div>
  <MiniBar {segments} {scale} of={largest} />
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
  <div class="content stack" tabindex="0">
    {#if remark}<p class="soft small">{remark}</p>{/if}
    {#if shortfall}<p class="callout warn small">{shortfall}</p>{/if}
    {#if planned > agent.window || unsent}
      <p class="callout bad" data-testid="column-overflow">
        <b>{unsent ? m.column.unsent() : m.column.tooLarge({ tokens: planned, window: agent.window })}</b>
        {m.column.sendLess()}
      </p>
    {/if}
    {#if attempt || (answer && !unsent)}
      <AnswerText
        events={(attempt ?? answer)?.events ?? []}
        live={attempt?.live}
        {against}
        lang={comparer.foreign ? 'en' : undefined}
      />
    {:else if comparer.runner.busy && planned <= agent.window}
      <p class="soft">{m.column.waiting()}</p>
    {:else if segments.length === 0}
      <p class="soft">{m.toolbar.counting()}</p>
    {:else}
      <Contents {segments} {scale} />
    {/if}
  </div>
  {#if shown && answer && !unsent}
    {const model = $derived(answererOf(shown))}
    <p class="foot row wrap soft small">
      <span class="grow">
        {abilitiesOf(model).isLanguageModel ? modelName(model.id) : m.status.scripted()}
        {#if requests > 1}· {m.column.requests({ count: requests })}{/if}
        {#if usage}· {describeUsage(usage, model)}{/if}
      </span>
      <button class="link" onclick={() => (inspecting = true)}>{common.details()}</button>
    </p>
    {#if inspecting}
      <AnswerDialog
        comparison={shown}
        at={{ arm: armOf(shown, column), repeat }}
        onclose={() => (inspecting = false)}
      />
    {/if}
  {/if}
</article>

<style>
  h2 :global(.title) {
    display: inline-flex;
    align-items: center;
    gap: 0.4rem;
    padding-block: 0.3rem;
    overflow-wrap: anywhere;
  }
  .content {
    flex: 1;
    gap: 0.5rem;
    padding: 0.8rem 1.1rem;
  }
  .foot {
    margin-top: auto;
    padding: 0.45rem 1.1rem;
    border-top: 1px solid var(--line-faint);
  }
  /* A long answer scrolls in its column, and leaves the checks in sight. */
  @media (width >= 700px) and (height >= 600px) {
    .content {
      flex: 1 1 19rem;
      overflow-y: auto;
      outline-offset: -2px;
      contain: size;
    }
  }
</style>
