<!-- What was left out of the skills' own files, and the labels that still want a person's eye. -->
<script lang="ts" module>
  import type { Prompt } from '../../experiments/prompts/prompt';

  export interface Filter {
    name: 'interpreted' | 'proposed';
    keeps: (prompt: Prompt) => boolean;
  }
</script>

<script lang="ts">
  import m from '#messages/prompts-panel';
  import { OWN_SET } from '../../experiments/prompts/sets';
  import type { PromptNote } from '../../experiments/prompts/table';
  import { sentences, series } from '../../messages/format';
  import { describePromptNote, describeRefusal, describeToCheck } from '../../wording/prompts';
  import Rich from '../kit/Rich.svelte';
  import type { PromptSets } from '../state/prompt-sets.svelte';

  let {
    sets,
    skill,
    only = $bindable(),
  }: { sets: PromptSets; skill: string; only: Filter | null } = $props();

  const MOST_UNFOLDED = 3;

  const { current } = $derived(sets);
  const own = $derived(current?.id === OWN_SET ? sets.own : null);
  const proposed = $derived(sets.prompts.filter((prompt) => prompt.proposed).length);
  const showsProposed = $derived(proposed > 0 || only?.name === 'proposed');
  const toCheck = $derived(new Set(own?.toCheck.prompts.map(({ text }) => text)));
  /** The ones to hide, so that a prompt stays in view as it is reworded or added. */
  const stated = $derived(new Set(own?.prompts.flatMap(({ text }) => (toCheck.has(text) ? [] : text))));

  /** A corrected prompt stays in view, since each key that is pressed in its list is a correction. */
  function onlyProposed(): Filter {
    const others = new Set(sets.prompts.flatMap((prompt) => (prompt.proposed ? [] : prompt.text)));
    return { name: 'proposed', keeps: ({ text }) => !others.has(text) };
  }

  function confirm(): void {
    only = null;
    sets.confirm();
  }

  const isOfUnreadFile = ({ kind }: PromptNote): boolean =>
    ['unfollowed', 'unlabelled', 'passed-over'].includes(kind);
  const notes = $derived(own?.notes.filter((note) => !isOfUnreadFile(note)) ?? []);
  /** The other notes have a callout of their own, or lose nothing. */
  const losses = $derived(notes.filter(({ kind }) => !['assumed', 'proposed', 'repeated'].includes(kind)));
  const unfolded = $derived(losses.slice(0, MOST_UNFOLDED));
</script>

{#snippet show(filter: Filter, words: string)}
  {const isOn = $derived(only?.name === filter.name)}
  <button class="link" onclick={() => (only = isOn ? null : filter)}>{isOn ? m.showAll() : words}</button>
{/snippet}

{#each sets.own?.refused ?? [] as { file, error } (file.path)}
  <div class="callout warn row">
    <p class="grow">{sentences(describeRefusal(error, 'page'), m.leftOut())}</p>
    <button class="button" onclick={() => sets.import(file, file.skill ?? skill)}>{m.open()}</button>
  </div>
{/each}
{#each sets.own?.notes.filter(isOfUnreadFile) ?? [] as note (note)}
  <p class={note.kind === 'unfollowed' ? 'callout warn' : 'soft'}>{describePromptNote(note)}</p>
{/each}
{#if current && (current.unconfirmed || showsProposed || sets.isUnchecked)}
  <div class="callout warn row">
    <div class="grow stack">
      {#if sets.isUnchecked}
        <p>
          {own && !sets.isStored(current) ? describeToCheck(own) : m.interpreted()}
          {#if only || (toCheck.size > 0 && stated.size > 0)}
            {@render show({ name: 'interpreted', keeps: ({ text }) => !stated.has(text) }, m.showThose())}
          {/if}
        </p>
      {/if}
      {#if current.unconfirmed || showsProposed}
        <p>
          {#if current.unconfirmed}{m.assumed()}{/if}
          {#if showsProposed}
            <Rich text={m.inferred()} />
            {@render show(onlyProposed(), m.showProposed({ count: proposed }))}
          {/if}
        </p>
      {/if}
    </div>
    <button class="button" onclick={confirm}>{m.confirm()}</button>
  </div>
{/if}
{#each unfolded as note (note)}<p class="soft">{describePromptNote(note)}</p>{/each}
{#if own}
  {const more = $derived(losses.length - unfolded.length)}
  <details class="soft">
    <summary>
      {current && sets.isStored(current)
        ? m.notFollowing({ more })
        : m.readFrom({ count: own.files.length, more })}
    </summary>
    {#each notes.filter((note) => !unfolded.includes(note)) as note (note)}
      <p>{describePromptNote(note)}</p>
    {/each}
    <p>{series(own.files)}</p>
  </details>
{/if}
