<!-- The prompts that will be run, to read and to edit. Trials and the Catalog view share it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import common from '#messages/common';
  import m from '#messages/prompts-panel';
  import type { Prompt } from '../../experiments/prompts/prompt';
  import { EXPORT_NAME, isOffered, writeSet } from '../../experiments/prompts/sets';
  import { download } from '../kit/download';
  import Menu from '../kit/Menu.svelte';
  import MenuItem from '../kit/MenuItem.svelte';
  import type { PromptSets } from '../state/prompt-sets.svelte';
  import AddPrompts from './AddPrompts.svelte';
  import ExpectationSelect from './ExpectationSelect.svelte';
  import ImportButton from './ImportButton.svelte';
  import ImportReview from './ImportReview.svelte';
  import ReadingNotes, { type Filter } from './ReadingNotes.svelte';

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
  const checking = $derived(`${sets.current?.id} ${sets.isUnchecked}`);
  /** It ends when another set is chosen, or this one is confirmed. */
  let only: Filter | null = $derived((void checking, null));
  let importer: ReturnType<typeof ImportButton> | undefined = $state();
  let table: HTMLTableElement | undefined = $state();
  const { current } = $derived(sets);
  const setting = $derived({ skill, names: sets.names });
  const labelled = $derived(sets.prompts.filter(({ modelLabelled }) => modelLabelled).length);
  const kept = $derived([...sets.prompts.entries()].filter(([, prompt]) => only?.keeps(prompt)));
  const rows = $derived(kept.length > 0 ? kept : [...sets.prompts.entries()]);

  let focused: { text: string; key: number } | undefined;
  let lastShift = 0;
  /** From a row's key to its index. The row with the focus keeps its key as a draft or another tab moves it. */
  const shift = $derived.by(() => {
    const at = sets.prompts.findIndex(({ text }) => text === focused?.text);
    if (focused && at >= 0) lastShift = at - focused.key;
    return lastShift;
  });

  /** Not by its index, which is out of date when a draft pushes a field off the page in mid-edit. */
  const replace = (old: Prompt, prompt: Prompt): void =>
    sets.setPrompts(sets.prompts.map((other) => (other.text === old.text ? prompt : other)));

  function reword(index: number, prompt: Prompt, field: HTMLTextAreaElement): void {
    const text = field.value.trim();
    if (text === '') sets.removePrompt(prompt);
    else if (sets.prompts.every((other) => other === prompt || other.text !== text))
      replace(prompt, { ...prompt, text });
    else sets.report = { tone: 'bad', text: m.report.twin() };
    field.value = sets.prompts[index]?.text ?? '';
  }

  /** A field reports a change only as it is left, which it never is in a tab that closes. */
  function keepEdit(): void {
    const field = document.activeElement;
    if (!(field instanceof HTMLTextAreaElement) || !table?.contains(field)) return;
    const typed = field.value.trim();
    // A field gives every line's end as \n.
    if (typed && sets.prompts.every(({ text }) => text.replaceAll(/\r\n?/g, '\n') !== typed))
      field.dispatchEvent(new Event('change', { bubbles: true }));
  }

  let countAtPress = 0;

  /** Another prompt moves under the pointer after the first click of two, or as an emptied field is left. */
  function remove(prompt: Prompt, { detail: clicks }: MouseEvent): void {
    if (clicks === 0 || (clicks === 1 && countAtPress === sets.prompts.length)) sets.removePrompt(prompt);
  }
</script>

<svelte:window onbeforeunload={keepEdit} onvisibilitychangecapture={keepEdit} />

<section class="panel" aria-label={m.title()}>
  {#if sets.review}
    <ImportReview {sets} review={sets.review} />
  {:else}
    <div class="panel-head">
      <Menu label={current?.name ?? m.noSet()} class="button quiet set">
        {#each sets.all as { id, name, prompts } (id)}
          <MenuItem
            checked={id === current?.id}
            hint={common.prompts({ count: prompts.length })}
            onclick={() => sets.choose(id)}
          >
            {name}
          </MenuItem>
        {/each}
        <hr />
        <MenuItem onclick={() => importer?.open()}>{m.importFile()}</MenuItem>
        <MenuItem onclick={() => sets.create(m.defaultName())}>{m.newSet()}</MenuItem>
        {#if current && current.prompts.length > 0}
          <MenuItem hint="JSON" onclick={() => download(EXPORT_NAME, writeSet(current), 'application/json')}>
            {m.exportSet()}
          </MenuItem>
        {/if}
        {#if current && sets.isStored(current)}
          <MenuItem onclick={() => sets.remove(current)}>
            {isOffered(current) ? m.resetSet() : m.deleteSet()}
          </MenuItem>
        {/if}
      </Menu>
      {#if labelled > 0}<span class="tag">
          {labelled === sets.prompts.length ? m.modelLabelled() : m.someModelLabelled({ count: labelled })}
        </span>{/if}
      <span class="grow"></span>
      <ImportButton
        bind:this={importer}
        label={sets.prompts.length === 0 ? m.importFile() : undefined}
        onfile={(file) => sets.import(file, skill)}
      />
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
        <ReadingNotes {sets} {skill} bind:only />
      </div>
      {#if sets.prompts.length > 0}
        <table bind:this={table}>
          <thead>
            <tr>
              <th>{m.columns.prompt()}</th><th>{m.columns.expected()}</th><th>
                <span class="visually-hidden">{m.columns.delete()}</span>
              </th>
            </tr>
          </thead>
          <tbody>
            {#each rows.slice(0, limit) as [index, prompt] (index - shift)}
              {const place = $derived({ number: String(index + 1) })}
              <tr onfocusin={() => (focused = { text: prompt.text, key: index - shift })}>
                <td class="text">
                  <div class="row wrap">
                    <textarea
                      rows="1"
                      aria-label={m.row.text(place)}
                      value={prompt.text}
                      onchange={({ currentTarget }) => reword(index, prompt, currentTarget)}></textarea>
                    {#if prompt.proposed}<span class="tag">{m.proposed()}</span>{/if}
                    {#if prompt.modelLabelled && labelled < sets.prompts.length}<span class="tag">
                        {m.modelLabelled()}
                      </span>{/if}
                  </div>
                </td>
                <td>
                  <ExpectationSelect
                    label={m.row.expects(place)}
                    value={prompt.expect}
                    {setting}
                    onchange={(expect) => replace(prompt, { text: prompt.text, expect })}
                  />
                </td>
                <td>
                  <button
                    class="button quiet"
                    aria-label={m.row.delete(place)}
                    onpointerdown={() => (countAtPress = sets.prompts.length)}
                    onclick={(event) => remove(prompt, event)}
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
          {m.showMore({ count: rows.length })}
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
  .text .row {
    row-gap: 0;
  }
  td textarea {
    flex: 1 1 12rem;
    min-width: 0;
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
