<!-- One answer, finished or streaming, after what the model read or ran for it. A failure is shown as one. -->
<script lang="ts">
  import type { RunEvent } from '../../agent/events';
  import { answerOf } from '../../agent/log';
  import { describeFailure } from '../../wording/failure';
  import { describeNote } from '../../wording/reply-note';
  import Markdown from '../kit/Markdown.svelte';
  import type { Live } from '../state/live.svelte';
  import WordDiff from '../kit/WordDiff.svelte';

  interface Props {
    events: readonly RunEvent[];
    /** Present while it is being written. */
    live?: Live;
    /** The answer to show differences from. */
    against?: string;
  }
  const { events, live, against }: Props = $props();

  const text = $derived(live ? live.text : answerOf(events));
  const error = $derived(events.findLast((event) => event.type === 'error'));
  const notes = $derived(
    events.flatMap((event) => {
      if (event.type === 'read') return `Read ${event.file}`;
      if (event.type === 'reply') return event.note ? describeNote(event.note) : [];
      if (event.type !== 'result' || event.detail.kind !== 'script') return [];
      return `${event.detail.status === 'refused' ? 'Was not allowed to run' : 'Ran'} ${event.detail.file}`;
    }),
  );
</script>

{#if notes.length > 0}<p class="soft small">{notes.join(' · ')}</p>{/if}
{#if error}
  {const { kind } = $derived(error.failure)}
  {const { message, nextStep } = $derived(describeFailure(error.failure))}
  <p class={['callout', { bad: kind !== 'stopped' }]} data-testid="compare-failure" data-kind={kind}>
    {#if kind === 'stopped'}You stopped this answer.{:else}<b>{message}</b> {nextStep}{/if}
    It is in no count.
  </p>
  {#if error.partial}<Markdown text={error.partial} />{/if}
{:else if text}
  {const diffed = $derived(against && !live)}
  {#if diffed}<p class="soft small">
      Against the first column: struck out is only there, underlined only here.
    </p>{/if}
  <div data-testid="compare-answer" aria-busy={live !== undefined}>
    {#if diffed}<WordDiff before={against ?? ''} after={text} />{:else}<Markdown
        {text}
        streaming={live !== undefined}
      />{/if}
  </div>
{:else if live}
  <p class="soft">
    {live.approval ? 'Waiting for your leave to run a script…' : live.status || 'Waiting for the model…'}
  </p>
{:else}
  <p class="callout">The model wrote no answer. It is in no count.</p>
{/if}
