<!-- A file as one table, with what each column and list was taken to mean, before its prompts are added. -->
<script lang="ts">
  import common from '#messages/common';
  import m from '#messages/prompts-panel';
  import { MEANINGS, type Field, type Meaning } from '../../experiments/prompts/fields';
  import { valuesOf, type Row } from '../../experiments/prompts/table';
  import { sentences, series } from '../../messages/format';
  import { describePromptNote, describeRefusal, tally } from '../../wording/prompts';
  import { expectationName } from '../../wording/trials';
  import type { PromptReview } from '../state/prompt-review.svelte';
  import type { PromptSets } from '../state/prompt-sets.svelte';

  const { sets, review }: { sets: PromptSets; review: PromptReview } = $props();

  const PAGE = 30;
  const MOST_FIELDS = 40;
  const MEANING_NAMES: Record<Field['kind'], Partial<Record<Meaning, () => string>>> = {
    column: m.meaning.column,
    list: m.meaning.group,
    value: m.meaning.group,
  };

  let limit = $state(PAGE);
  const { fields, reading, table } = $derived(review);
  const read = $derived('error' in reading ? null : reading);
  /** A field that needs an answer is shown, however many come before it. */
  const shown = (some: Field[]): Field[] =>
    some.filter(({ meaning }, at) => at < MOST_FIELDS || meaning === null);
  const columns = $derived(shown(fields.filter(({ kind }) => kind === 'column')));
  const groups = $derived(shown(fields.filter(({ kind }) => kind !== 'column')));
  const hasLists = $derived(new Set(table.rows.map(({ lists }) => lists.at(-1))).size > 1);
  const labels = $derived(new Map(read?.prompts.map(({ text, expect }) => [text, expectationName(expect)])));

  const labelOf = (row: Row): string | undefined =>
    fields
      .filter(({ meaning }) => meaning === 'prompt')
      .flatMap(({ name }) => valuesOf(row, name).map((text) => labels.get(text)))[0];
</script>

{#snippet choice({ kind, name, meaning }: Field)}
  <select
    aria-label={m.review.meaningOf({ name })}
    aria-invalid={meaning === null}
    value={meaning ?? ''}
    onchange={({ currentTarget }) => review.explain(name, currentTarget.value as Meaning)}
  >
    {#if meaning === null}<option value="" disabled>{m.review.choose()}</option>{/if}
    {#each MEANINGS[kind] as value (value)}<option {value}>{MEANING_NAMES[kind][value]?.()}</option>{/each}
  </select>
{/snippet}

<div class="panel-head">
  <h2 class="grow clip">{m.review.title({ name: review.name })}</h2>
  <button class="button quiet" onclick={() => (sets.review = null)}>{common.cancel()}</button>
  {#if sets.current}
    <button class="button" title={sets.current.name} disabled={!read} onclick={() => sets.accept('current')}>
      {m.review.addToCurrent()}
    </button>
  {/if}
  <button class="button primary" disabled={!read} onclick={() => sets.accept()}>{m.review.addAsNew()}</button>
</div>
<div class="scroll">
  <div class="top stack">
    {#if 'error' in reading}
      <p class="callout warn" role="alert">{describeRefusal(reading.error, 'page')}</p>
    {:else}
      <p role="status">
        {m.report.read({ count: reading.prompts.length })}
        {m.review.tally({ tally: tally(reading.prompts) })}
        <span class="soft">{sentences(...reading.notes.map(describePromptNote))}</span>
      </p>
    {/if}
    <div class="groups">
      <label>
        <span class="clip">{m.review.about()}</span>
        <select bind:value={review.skill}>
          {#each new Set([review.skill, ...review.names]) as name (name)}
            <option value={name}>{name || m.review.choose()}</option>
          {/each}
        </select>
      </label>
      {#each groups as field (field.kind + field.name)}
        <label title={field.examples.join('\n')}>
          <span class="clip">“{field.name}”</span>{@render choice(field)}
        </label>
      {/each}
    </div>
  </div>
  <table aria-label={m.review.rows()}>
    <thead>
      <tr>
        <th>{m.review.expects()}</th>
        {#if hasLists}<th>{m.review.under()}</th>{/if}
        {#each columns as field (field.name)}<th>
            <div class="clip">{field.name}</div>
            {@render choice(field)}
          </th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each table.rows.slice(0, limit) as row (row)}
        <tr>
          <td class="label">{labelOf(row) ?? (read ? m.review.leftOut() : '')}</td>
          {#if hasLists}<td class="soft"><div class="clip">{row.lists.at(-1)}</div></td>{/if}
          {#each columns as { name, meaning } (name)}
            <td class={{ soft: meaning === 'ignore' }}>
              <div class="clip">{series(valuesOf(row, name))}</div>
            </td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
  {#if table.rows.length > limit}
    <button class="button more" onclick={() => (limit *= 2)}>
      {m.showMore({ count: table.rows.length })}
    </button>
  {/if}
</div>

<style>
  .panel-head {
    flex-wrap: wrap;
    justify-content: end;
    padding-block: 0.35rem;
  }
  h2 {
    flex-basis: 18rem;
  }
  .scroll {
    position: relative;
    overflow: auto;
  }
  .top {
    position: sticky;
    left: 0;
    padding: 0.9rem 1.1rem;
  }
  .groups {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(12rem, 1fr));
    gap: 0.6rem 1rem;
  }
  label {
    display: grid;
    gap: 0.2rem;
    min-width: 0;
  }
  th {
    vertical-align: top;
    text-transform: none;
    white-space: nowrap;
  }
  th select {
    margin-top: 0.25rem;
  }
  :is(th, td) .clip {
    max-width: 22rem;
  }
  .label {
    font-weight: 600;
    white-space: nowrap;
  }
  select[aria-invalid='true'] {
    outline: 2px solid var(--warn-text);
  }
  .more {
    margin: 0.8rem 1.1rem;
  }
</style>
