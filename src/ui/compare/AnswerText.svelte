<!-- One answer, finished or streaming, after what the model read or ran for it. A failure is shown as one. -->
<script lang="ts">
  import m from '#messages/compare';
  import type { RunEvent } from '../../agent/events';
  import { answerOf } from '../../agent/log';
  import { sentences } from '../../messages/format';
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
    /** Of the answer, where it is known not to be the page's. */
    lang?: string;
  }
  const { events, live, against, lang }: Props = $props();

  const text = $derived(live ? live.text : answerOf(events));
  const error = $derived(events.findLast((event) => event.type === 'error'));
  const notes = $derived(
    events.flatMap((event) => {
      if (event.type === 'read') return m.answer.read({ file: event.file });
      if (event.type === 'reply') return event.note ? describeNote(event.note) : [];
      if (event.type !== 'result' || event.detail.kind !== 'script') return [];
      const { status, file } = event.detail;
      return status === 'refused' ? m.answer.refused({ file }) : m.answer.ran({ file });
    }),
  );
</script>

{#if notes.length > 0}<p class="soft small">{notes.join(' · ')}</p>{/if}
{#if error}
  {const { kind } = $derived(error.failure)}
  {const { message, nextStep } = $derived(describeFailure(error.failure))}
  <p class={['callout', { bad: kind !== 'stopped' }]} data-testid="compare-failure" data-kind={kind}>
    {#if kind === 'stopped'}{m.answer.stopped()}{:else}<b>{message}</b> {nextStep}{/if}
    {m.answer.uncounted()}
  </p>
  {#if error.partial}<Markdown text={error.partial} />{/if}
{:else if text}
  {const diffed = $derived(against && !live)}
  {#if diffed}<p class="soft small">
      {m.answer.diff()}
    </p>{/if}
  <div data-testid="compare-answer" {lang} aria-busy={live !== undefined}>
    {#if diffed}<WordDiff before={against ?? ''} after={text} />{:else}<Markdown
        {text}
        streaming={live !== undefined}
      />{/if}
  </div>
{:else if live}
  <p class="soft">
    {live.approval ? m.answer.awaitingLeave() : live.status || m.answer.awaitingModel()}
  </p>
{:else}
  <p class="callout">{sentences(m.answer.empty(), m.answer.uncounted())}</p>
{/if}
