<!-- A run's timeline and answers. With no `onselect` or `onedit` it is read-only. -->
<script lang="ts">
  import type { RunEvent } from '../../agent/events';
  import type { Ledger } from '../../agent/ledger';
  import type { Measured } from '../../context/measure';
  import { totalOf } from '../../context/size';
  import { number } from '../../messages/format';
  import { authorOf } from '../kit/author';
  import { useDesk } from '../state/app.svelte';
  import { stepsOf, type Step } from '../state/steps';
  import Fork from './Fork.svelte';
  import StepView from './StepView.svelte';
  import Transcript from './Transcript.svelte';

  interface Props {
    events: readonly RunEvent[];
    ledger: Ledger | null;
    /** How many events the bar shows. The steps after them are yet to come. */
    upTo?: number | null;
    /** Those steps are kept from view, for an audience. */
    unfolding?: boolean;
    /** An English recording, among Chinese skills or words. */
    foreign?: boolean;
    onselect?: (index: number) => void;
    onedit?: (index: number) => void;
  }
  const {
    events,
    ledger,
    upTo = null,
    unfolding = false,
    foreign = false,
    onselect,
    onedit,
  }: Props = $props();
  const { scales } = useDesk();
  const steps = $derived(stepsOf(events));

  /** Steps are drawn a page at a time, and all but the last two pages only while they are in view. */
  const PAGE = 12;
  const pages = $derived(Math.ceil(steps.length / PAGE));

  type Sizes = readonly Measured[];

  /** The size of the context before that event. */
  function sizeBefore(index: number): Sizes | null {
    for (let at = index - 1; at >= 0; at--) if (ledger?.sizes[at]) return ledger.sizes[at] ?? null;
    return null;
  }

  /** The few segments that a step's figures come from, so that a new scale does not add up the whole context. */
  function changeOf(
    { setup }: Step,
    before: Sizes,
    after: Sizes,
  ): Record<'gone' | 'come' | 'catalog' | 'upFront', Sizes> {
    const differs = before.findIndex(({ text, tools, layer }, at) => {
      const now = after[at];
      return (
        now?.layer !== layer ||
        now.text.tokens !== text.tokens ||
        now.text.cjk !== text.cjk ||
        now.tools.tokens !== tools.tokens
      );
    });
    const same = differs < 0 ? before.length : differs;
    return {
      gone: before.slice(same),
      come: after.slice(same),
      catalog: setup ? after.filter(({ layer }) => layer === 'catalog') : [],
      upFront: setup ? after.filter(({ skill }) => skill !== undefined).slice(0, setup.upFront.length) : [],
    };
  }

  function tokensOf(change: ReturnType<typeof changeOf> | null): {
    added: string;
    catalog: string;
    upFront: string;
  } {
    if (!change) return { added: '', catalog: '', upFront: '' };
    const total = (segments: Sizes): number => totalOf(segments, scales.current);
    const about = scales.current.exact ? '' : '≈ ';
    const added = total(change.come) - total(change.gone);
    return {
      added: `${about}${added < 0 ? '−' : '+'}${number(Math.abs(added))}`,
      catalog: about + number(total(change.catalog)),
      upFront: about + number(total(change.upFront)),
    };
  }

  const isFinal = ({ event }: Step): boolean =>
    event.type === 'reply' && event.parts.every(({ type }) => type !== 'call');

  /** Only within its own box. `scrollIntoView` would move a phone's page too, or the page around an embed. */
  function reveal(element: HTMLElement): void {
    const box = element.closest('[tabindex]');
    if (!box) return;
    const [inner, outer] = [element.getBoundingClientRect(), box.getBoundingClientRect()];
    const [top, bottom] = [inner.top - outer.top, inner.bottom - outer.bottom];
    if (top * bottom > 0) box.scrollTop += top < 0 ? Math.max(top, bottom) : Math.min(top, bottom);
  }
</script>

{#snippet fork(events: readonly RunEvent[])}
  <Fork {events}>
    {#snippet children(ledger)}<Transcript {events} {ledger} />{/snippet}
  </Fork>
{/snippet}

<div class={{ unfolding }}>
  {#each { length: pages }, page}
    <ol start={page * PAGE + 1} class={{ old: page < pages - 2 }}>
      {#each steps.slice(page * PAGE, (page + 1) * PAGE) as step (step.event)}
        {const current = $derived(step.index + 1 === upTo)}
        {const before = $derived(sizeBefore(step.index))}
        {const after = $derived(ledger?.sizes[step.index] ?? null)}
        {const change = $derived(after && changeOf(step, before ?? [], after))}
        <li
          class={{ later: upTo !== null && step.index >= upTo }}
          aria-current={current ? 'step' : undefined}
          {@attach current && reveal}
        >
          <StepView
            {step}
            {fork}
            {foreign}
            tokens={tokensOf(change)}
            final={isFinal(step)}
            author={authorOf(step.model)}
            onselect={onselect && (() => onselect(step.index))}
            onedit={onedit && (() => onedit(step.index))}
          />
        </li>
      {/each}
    </ol>
  {/each}
</div>

<style>
  ol {
    margin-left: -0.6rem;
    padding: 0;
    list-style: none;
    /* On every page, since one keeps its height as it turns old only if that was noted while it was drawn. */
    contain-intrinsic-size: auto none auto 48rem;
  }
  li {
    padding-left: 0.6rem;
  }
  li:has(> :global(.line)) + li:has(> :global(.line:first-child)),
  ol:has(> :last-child > :global(.line)) + ol > li:first-child:has(> :global(.line:first-child)) {
    border-top: 1px solid var(--line-faint);
  }
  [aria-current] {
    box-shadow: inset 3px 0 var(--ink);
  }
  .old {
    content-visibility: auto;
  }
  .later {
    color: var(--soft);
    filter: grayscale(1);
  }
  .unfolding .later {
    visibility: hidden;
  }
</style>
