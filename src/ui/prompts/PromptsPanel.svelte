<!-- The prompts that will be run, to read and to edit. Trials and the Catalog view share it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Prompt } from '../../experiments/prompts/prompt';
  import { confirmed, OWN_SET, SAMPLE_SET, writeSet } from '../../experiments/prompts/sets';
  import { describePromptNote, describeRefusal } from '../../wording/prompts';
  import { download } from '../kit/download';
  import { number, plural } from '../../messages/format';
  import Menu from '../kit/Menu.svelte';
  import MenuItem from '../kit/MenuItem.svelte';
  import type { PromptSets } from '../state/prompt-sets.svelte';
  import AddPrompts from './AddPrompts.svelte';
  import ExpectationSelect from './ExpectationSelect.svelte';
  import ImportButton from './ImportButton.svelte';
  import ImportReview from './ImportReview.svelte';

  interface Props {
    sets: PromptSets;
    /** The name of the skill under test, where there is one. */
    skill?: string;
    /** The view's own buttons, and its words above the prompts. */
    actions?: Snippet;
    intro?: Snippet;
  }
  const { sets, skill = '', actions, intro }: Props = $props();

  const PAGE = 60;

  let limit = $state(PAGE);
  let onlyProposed = $state(false);
  const { current } = $derived(sets);
  const setting = $derived({ skill, names: sets.names });
  const labelled = $derived(sets.prompts.filter(({ modelLabelled }) => modelLabelled).length);
  const proposed = $derived(sets.prompts.filter((prompt) => prompt.proposed).length);
  const rows = $derived(
    [...sets.prompts.entries()].filter(([, prompt]) => !onlyProposed || proposed === 0 || prompt.proposed),
  );
  const own = $derived(current?.id === OWN_SET ? sets.own : null);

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
  {#if sets.review}
    <ImportReview {sets} review={sets.review} />
  {:else}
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
        {#if current && current.prompts.length > 0}
          <MenuItem
            hint="JSON"
            onclick={() => download('trigger_cases.json', writeSet(current), 'application/json')}
          >
            Export this set
          </MenuItem>
        {/if}
        {#if current && sets.isStored(current)}
          <MenuItem onclick={() => sets.remove(current)}>
            {current.id === SAMPLE_SET || current.id === OWN_SET
              ? 'Undo my edits to this set'
              : 'Delete this set'}
          </MenuItem>
        {/if}
      </Menu>
      {#if labelled > 0}<span class="tag">
          {labelled === sets.prompts.length ? '' : number(labelled)} model-labelled
        </span>{/if}
      <span class="grow"></span>
      <ImportButton label="Import a file" onfile={(file) => sets.import(file, skill)} />
      {@render actions?.()}
    </div>
    <div class="scroll">
      <div class="top stack">
        {@render intro?.()}
        <AddPrompts {sets} {setting} />
        {#if sets.report}
          <p class="callout {sets.report.tone}" role={sets.report.tone === 'bad' ? 'alert' : 'status'}>
            {sets.report.text}
          </p>
        {/if}
        {#each sets.own?.refused ?? [] as { file, error } (file.path)}
          <div class="callout warn row">
            <p class="grow">{describeRefusal(error, 'page')} Its prompts are left out.</p>
            <button class="button" onclick={() => sets.import(file, file.skill ?? skill)}>Open</button>
          </div>
        {/each}
        {#if current && (current.unconfirmed || proposed > 0)}
          <div class="callout warn row">
            <p class="grow">
              {#if current.unconfirmed}Some came with no labels, so each is taken to expect its own skill.{/if}
              {#if proposed > 0}
                Labels marked <b>proposed</b> were inferred, such as from an expected answer that defers to
                another skill.
                <button class="link" onclick={() => (onlyProposed = !onlyProposed)}>
                  {onlyProposed ? 'Show all' : `Show the ${number(proposed)} proposed`}
                </button>
              {/if}
            </p>
            <button class="button" onclick={() => sets.put(confirmed(current))}>Confirm labels</button>
          </div>
        {/if}
        {#if own}
          <details class="soft">
            <summary>Read from {plural(own.files.length, 'file')}</summary>
            {#each own.notes as note (note)}<p>{describePromptNote(note)}</p>{/each}
            <p>{own.files.join(', ')}</p>
          </details>
        {/if}
      </div>
      {#if sets.prompts.length > 0}
        <table>
          <thead>
            <tr><th>Prompt</th><th>Expected</th><th><span class="visually-hidden">Delete</span></th></tr>
          </thead>
          <tbody>
            {#each rows.slice(0, limit) as [index, prompt] (index)}
              <tr>
                <td class="text">
                  <div class="row">
                    <textarea
                      class="grow"
                      rows="1"
                      aria-label="Prompt {index + 1}"
                      value={prompt.text}
                      onchange={({ currentTarget }) => reword(index, prompt, currentTarget)}></textarea>
                    {#if prompt.proposed}<span class="tag">proposed</span>{/if}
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
      {#if rows.length > limit}
        <button class="button more" onclick={() => (limit *= 2)}>
          Show more of the {number(rows.length)}
        </button>
      {/if}
    </div>
  {/if}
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
