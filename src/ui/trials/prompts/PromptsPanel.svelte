<!-- The prompts that will be run, to read and to edit. -->
<script lang="ts">
  import { SAMPLE_SET } from '../../../experiments/prompts/sets';
  import type { Prompt } from '../../../experiments/prompts/prompt';
  import { number, plural } from '../../kit/format';
  import Menu from '../../kit/Menu.svelte';
  import MenuItem from '../../kit/MenuItem.svelte';
  import { useDesk } from '../../state/app.svelte';
  import RecordedOffer from '../results/RecordedOffer.svelte';
  import { Runner } from '../runner.svelte';
  import { Setup } from '../setup/setup.svelte';
  import AddPrompts from './AddPrompts.svelte';
  import EvalOffers from './EvalOffers.svelte';
  import ExpectationSelect from './ExpectationSelect.svelte';
  import { PromptSets } from './prompt-sets.svelte';

  const PAGE = 60;

  const desk = useDesk();
  const [sets, setup, runner] = [desk.part(PromptSets), desk.part(Setup), desk.part(Runner)];

  let limit = $state(PAGE);
  const { current } = $derived(sets);
  const { setting } = $derived(setup);
  const labelled = $derived(sets.prompts.filter(({ modelLabelled }) => modelLabelled).length);

  const replace = (index: number, prompt: Prompt): void => sets.setPrompts(sets.prompts.with(index, prompt));

  function reword(index: number, prompt: Prompt, field: HTMLTextAreaElement): void {
    const text = field.value.trim();
    if (text === '') sets.removePrompt(prompt);
    else if (sets.prompts.every((other) => other === prompt || other.text !== text))
      replace(index, { ...prompt, text });
    else sets.report = { tone: 'bad', text: 'The set already has that prompt.' };
    field.value = sets.prompts[index]?.text ?? '';
  }
</script>

<section class="panel" aria-label="Prompt set">
  <div class="panel-head">
    <Menu label={current?.name ?? 'No prompts yet'} class="button quiet set">
      {#each sets.all as { id, name, prompts } (id)}
        <MenuItem
          checked={id === current?.id}
          hint={plural(prompts.length, 'prompt')}
          onclick={() => sets.choose(id)}
        >
          {name}
        </MenuItem>
      {/each}
      <hr />
      <MenuItem onclick={() => sets.create('My prompts')}>New empty set</MenuItem>
      {#if current && desk.workspace.promptSets.get(current.id)}
        <MenuItem onclick={() => sets.remove(current)}>
          {current.id === SAMPLE_SET ? 'Undo my edits to this set' : 'Delete this set'}
        </MenuItem>
      {/if}
    </Menu>
    {#if labelled > 0}<span class="tag">
        {labelled === sets.prompts.length ? '' : number(labelled)} model-labelled
      </span>{/if}
    <span class="grow"></span>
    <button class="button" onclick={() => sets.picker?.click()}>Import a file</button>
    {#if runner.shown}<button class="button" onclick={() => (runner.editing = false)}>
        Back to results
      </button>{/if}
  </div>
  <div class="scroll">
    <div class="top stack">
      {#if runner.batches.length === 0}
        <p class="soft">
          Rewrite <b>B</b>, then <b>Run trials</b>. Each prompt below is sent with A and with B, to see which
          gets the right skill picked more often.
        </p>
      {/if}
      <EvalOffers />
      {#if current?.id === SAMPLE_SET}<RecordedOffer />{/if}
      <AddPrompts />
      {#if sets.report}
        <p class="callout {sets.report.tone}" role={sets.report.tone === 'bad' ? 'alert' : 'status'}>
          {sets.report.text}
        </p>
      {/if}
      {#if current?.unconfirmed}
        <div class="callout warn row">
          <p class="grow">
            These came with no labels, so each is taken to expect the skill. Some may be meant for another.
          </p>
          <button class="button" onclick={() => sets.put({ ...current, unconfirmed: false })}>
            Confirm labels
          </button>
        </div>
      {/if}
    </div>
    {#if sets.prompts.length > 0}
      <table>
        <thead>
          <tr><th>Prompt</th><th>Expected</th><th><span class="visually-hidden">Delete</span></th></tr>
        </thead>
        <tbody>
          {#each sets.prompts.slice(0, limit) as prompt, index (index)}
            <tr>
              <td class="text">
                <div class="row">
                  <textarea
                    class="grow"
                    rows="1"
                    aria-label="Prompt {index + 1}"
                    value={prompt.text}
                    onchange={({ currentTarget }) => reword(index, prompt, currentTarget)}></textarea>
                  {#if prompt.modelLabelled && labelled < sets.prompts.length}<span class="tag">
                      model-labelled
                    </span>{/if}
                </div>
              </td>
              <td>
                <ExpectationSelect
                  label="Prompt {index + 1} expects"
                  value={prompt.expect}
                  {setting}
                  onchange={(expect) => replace(index, { text: prompt.text, expect })}
                />
              </td>
              <td>
                <button
                  class="button quiet"
                  aria-label="Delete prompt {index + 1}"
                  onclick={() => sets.removePrompt(prompt)}
                >
                  ✕
                </button>
              </td>
            </tr>
          {/each}
        </tbody>
      </table>
    {/if}
    {#if sets.prompts.length > limit}
      <button class="button more" onclick={() => (limit *= 2)}>
        Show more of the {number(sets.prompts.length)}
      </button>
    {/if}
  </div>
</section>

<style>
  .panel-head :global(.button.set) {
    flex: 0 1 auto;
    min-width: 0;
    margin-left: -0.5rem;
    color: var(--ink);
    font-weight: 600;
  }
  .scroll {
    position: relative;
    overflow: auto;
  }
  .top {
    padding: 0.9rem 1.1rem 0.4rem;
  }
  td {
    padding: 0.15rem 0.45rem;
  }
  .text {
    width: 100%;
  }
  td textarea {
    max-height: 7rem;
    resize: none;
    field-sizing: content;
  }
  td :global(:is(textarea, select):not(:hover, :focus)) {
    border-color: transparent;
  }
  .more {
    margin: 0.8rem 1.1rem;
  }
</style>
