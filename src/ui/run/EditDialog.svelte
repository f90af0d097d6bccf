<script lang="ts">
  import { untrack } from 'svelte';
  import common from '#messages/common';
  import m from '#messages/conversation';
  import { newRun } from '../../agent/events';
  import { answerText } from '../../agent/log';
  import { rewrite } from '../../agent/branch';
  import Dialog from '../kit/Dialog.svelte';
  import { useDesk } from '../state/app.svelte';

  const { index, onclose }: { index: number; onclose: () => void } = $props();
  const { timeline, chat } = useDesk();

  // The run as it was when the dialog opened: another tab may add to it, or delete it, while the user types.
  const { events } = timeline;
  const event = untrack(() => events[index]);
  let text = $state(
    event?.type === 'reply' ? answerText(event.parts) : event?.type === 'prompt' ? event.text : '',
  );
  const change = $derived(rewrite(events, index, text.trim()));

  /** A picker that cannot go on with this chat would start afresh, without the edited answer. */
  const prompt = $derived(event?.type === 'prompt' || chat.continues ? change.prompt : undefined);

  function apply(): void {
    if (prompt === undefined) chat.open(newRun(change.from));
    else void chat.send({ ...change, prompt });
    onclose();
  }
</script>

<Dialog title={event?.type === 'prompt' ? m.edit.prompt() : m.edit.answer()} {onclose}>
  <p class="soft">
    {m.edit.about()}
  </p>
  <textarea rows="8" aria-label={m.edit.message()} bind:value={text}></textarea>
  {#snippet footer()}
    <button class="button" onclick={onclose}>{common.cancel()}</button>
    <button class="button primary" disabled={!text.trim()} onclick={apply}>
      {prompt === undefined ? m.edit.save() : m.edit.run()}
    </button>
  {/snippet}
</Dialog>
