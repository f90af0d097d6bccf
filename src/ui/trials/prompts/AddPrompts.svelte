<script lang="ts">
  import { readPromptText } from '../../../experiments/prompts/read';
  import type { Expectation } from '../../../experiments/prompts/prompt';
  import { describePromptNote, describeRefusal } from '../../../wording/prompts';
  import { isComposing } from '../../kit/composing';
  import { useDesk } from '../../state/app.svelte';
  import { Setup } from '../setup/setup.svelte';
  import ExpectationSelect from './ExpectationSelect.svelte';
  import { PromptSets } from './prompt-sets.svelte';

  const desk = useDesk();
  const [sets, setup] = [desk.part(PromptSets), desk.part(Setup)];

  let text = $state('');
  let expect: Expectation = $derived({ kind: 'skill', name: setup.skill?.name ?? '' });

  function add(event: Event): void {
    event.preventDefault();
    if (text.trim() === '') return;
    const reading = readPromptText(text, setup.setting);
    if ('error' in reading) {
      sets.report = { tone: 'bad', text: `Nothing was added. ${describeRefusal(reading.error, 'page')}` };
      return;
    }
    sets.add(
      reading.prompts.map((prompt) => (reading.assumed ? { ...prompt, expect } : prompt)),
      reading.notes.map(describePromptNote),
    );
    if (sets.report?.tone === 'good') text = '';
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.key === 'Enter' && !event.shiftKey && !isComposing(event)) add(event);
  }
</script>

<form class="row wrap" onsubmit={add}>
  <textarea
    rows="1"
    aria-label="New prompts"
    placeholder="Type a prompt, or paste lines or spreadsheet cells"
    bind:value={text}
    {onkeydown}></textarea>
  <ExpectationSelect
    label="New prompts expect"
    value={expect}
    setting={setup.setting}
    onchange={(chosen) => (expect = chosen)}
  />
  <button class="button">Add</button>
</form>

<style>
  form {
    align-items: start;
  }
  textarea {
    flex: 1 1 14rem;
    max-height: 9rem;
    resize: none;
    field-sizing: content;
  }
</style>
