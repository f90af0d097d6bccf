<script lang="ts">
  import { newRun } from '../../agent/events';
  import { answerText } from '../../agent/log';
  import { rewrite } from '../../agent/branch';
  import Dialog from '../kit/Dialog.svelte';
  import { useDesk } from '../state/app.svelte';

  const { index, onclose }: { index: number; onclose: () => void } = $props();
  const { timeline, chat } = useDesk();

  const event = $derived(timeline.events[index]);
  let text = $derived(
    event?.type === 'reply' ? answerText(event.parts) : event?.type === 'prompt' ? event.text : '',
  );
  const change = $derived(rewrite(timeline.events, index, text.trim()));

  function apply(): void {
    const { prompt, ...rest } = change;
    onclose();
    if (prompt === undefined) chat.open(newRun(rest.from));
    else void chat.send({ ...rest, prompt });
  }
</script>

<Dialog title={event?.type === 'prompt' ? 'Edit your message' : 'Edit the model’s answer'} {onclose}>
  <p class="soft">
    The model keeps no memory: it believes whatever the next request says was said. The original stays in the
    history.
  </p>
  <textarea rows="8" aria-label="Message" bind:value={text}></textarea>
  {#snippet footer()}
    <button class="button" onclick={onclose}>Cancel</button>
    <button class="button primary" disabled={!text.trim()} onclick={apply}>
      {change.prompt === undefined ? 'Save' : 'Run again from here'}
    </button>
  {/snippet}
</Dialog>
