<!-- A run's timeline and answers. With no `onselect` or `onedit` it is read-only. -->
<script lang="ts">
  import type { RunEvent } from '../../agent/events';
  import type { Ledger } from '../../agent/ledger';
  import { modelOf } from '../../agent/log';
  import type { Measured } from '../../context/measure';
  import { totalOf } from '../../context/size';
  import { number } from '../kit/format';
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
    onselect?: (index: number) => void;
    onedit?: (index: number) => void;
  }
  const { events, ledger, upTo = null, onselect, onedit }: Props = $props();
  const { scales } = useDesk();
  const steps = $derived(stepsOf(events));

  function tokensOf({ index, setup }: Step): { added: string; catalog: string; upFront: string } {
    const after = ledger?.sizes[index];
    if (!ledger || !after) return { added: '', catalog: '', upFront: '' };
    const before = ledger.sizes.findLast((size, at) => at < index && size !== null) ?? [];
    const total = (segments: readonly Measured[]): number => totalOf(segments, scales.current);
    const about = scales.current.exact ? '' : '≈ ';
    const added = total(after) - total(before);
    const upFront = after.filter(({ skill }) => skill !== undefined).slice(0, setup?.upFront.length);
    return {
      added: `${about}${added < 0 ? '−' : '+'}${number(Math.abs(added))}`,
      catalog: about + number(total(after.filter(({ layer }) => layer === 'catalog'))),
      upFront: about + number(total(upFront)),
    };
  }

  const isFinal = ({ event }: Step): boolean =>
    event.type === 'reply' && event.parts.every(({ type }) => type !== 'call');

  function reveal(element: HTMLElement): void {
    element.scrollIntoView({ block: 'nearest' });
  }
</script>

{#snippet fork(events: readonly RunEvent[])}
  <Fork {events}>
    {#snippet children(ledger)}<Transcript {events} {ledger} />{/snippet}
  </Fork>
{/snippet}

<ol>
  {#each steps as step (step.event)}
    {const current = $derived(step.index + 1 === upTo)}
    <li
      class={{ later: upTo !== null && step.index >= upTo }}
      aria-current={current ? 'step' : undefined}
      {@attach current && step !== steps.at(-1) && reveal}
    >
      <StepView
        {step}
        {fork}
        tokens={tokensOf(step)}
        final={isFinal(step)}
        author={authorOf(modelOf(events.slice(0, step.index)))}
        onselect={onselect && (() => onselect(step.index))}
        onedit={onedit && (() => onedit(step.index))}
      />
    </li>
  {/each}
</ol>

<style>
  ol {
    padding: 0;
    list-style: none;
  }
  li {
    margin-left: -0.6rem;
    padding-left: 0.6rem;
  }
  li:has(> :global(.line)) + li:has(> :global(.line:first-child)) {
    border-top: 1px solid var(--line-faint);
  }
  [aria-current] {
    box-shadow: inset 3px 0 var(--ink);
  }
  .later {
    color: var(--soft);
    filter: grayscale(1);
  }
</style>
