<script lang="ts">
  import m from '#messages/prompts-panel';
  import type { Setting } from '../../experiments/prompts/labels';
  import type { Expectation } from '../../experiments/prompts/prompt';
  import { isComposing } from '../kit/composing';
  import type { PromptSets } from '../state/prompt-sets.svelte';
  import ExpectationSelect from './ExpectationSelect.svelte';

  const { sets, setting }: { sets: PromptSets; setting: Setting } = $props();

  let text = $state('');
  const skill = $derived(setting.skill || setting.names[0]);
  let expect: Expectation = $derived(skill ? { kind: 'skill', name: skill } : { kind: 'none' });

  function add(event: Event): void {
    event.preventDefault();
    if (text.trim() !== '' && sets.paste(text, expect, setting.skill)) text = '';
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.key === 'Enter' && !event.shiftKey && !isComposing(event)) add(event);
  }
</script>

<form class="row wrap" onsubmit={add}>
  <textarea
    rows="1"
    aria-label={m.add.label()}
    placeholder={m.add.placeholder()}
    bind:value={text}
    {onkeydown}></textarea>
  <ExpectationSelect
    label={m.add.expects()}
    value={expect}
    {setting}
    onchange={(chosen) => (expect = chosen)}
  />
  <button class="button">{m.add.button()}</button>
</form>

<style>
  form {
    align-items: start;
  }
  textarea {
    flex: 1 1 17rem;
    max-height: 9rem;
    resize: none;
    field-sizing: content;
  }
</style>
