<!-- One row for each skill. The order holds still while descriptions are edited. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { VList } from 'virtua/svelte';
  import m from '#messages/catalog';
  import Rich from '../kit/Rich.svelte';
  import { tenths } from './figures';
  import { sortedIds, WORST_FIRST, type Row, type Sort } from './rows';

  interface Props {
    rows: readonly Row[];
    /** When this changes, the figures are new ones, and the rows are sorted again. */
    basis: string;
    selected: string | undefined;
    onselect: (id: string) => void;
    /** Told the first row whenever they are sorted. */
    onsorted: (first: string | undefined) => void;
    actions: Snippet;
    intro: Snippet;
  }
  const { rows, basis, selected, onselect, onsorted, actions, intro }: Props = $props();

  /** Up to here every row is in the page, as the `catalog-row` hook promises. */
  const DRAWN_WHOLE = 100;
  const COLUMNS: Sort['by'][] = ['name', 'tokens', 'own', 'lost', 'taken'];

  let sort: Sort = $state.raw(WORST_FIRST);
  let filter = $state('');

  const byId = $derived(new Map(rows.map((row) => [row.id, row])));
  const checked = $derived(rows.some(({ tally }) => tally));
  const members = $derived(`${basis} ${rows.map(({ id, tokens }) => id + Math.sign(tokens)).join()}`);
  const order = $derived.by(() => {
    void members;
    return sortedIds(
      untrack(() => rows),
      sort,
    );
  });
  const isStale = $derived(sortedIds(rows, sort).some((id, at) => id !== order[at]));
  const listed = $derived.by(() => {
    const wanted = filter.trim().toLowerCase();
    const has = (row?: Row): boolean => `${row?.name} ${row?.description}`.toLowerCase().includes(wanted);
    return wanted ? order.filter((id) => id === selected || has(byId.get(id))) : order;
  });
  const longest = $derived(rows.reduce((most, { tokens }) => Math.max(most, tokens), 1));

  $effect(() => onsorted(order[0]));
</script>

{#snippet unit(words: string)}<span class="unit">{words}</span>{/snippet}

{#snippet line(id: string)}
  {const row = $derived(byId.get(id))}
  {#if row}
    {const { name, description, tokens, unlisted, tally } = $derived(row)}
    <button
      class="line"
      data-testid="catalog-row"
      data-skill={name}
      data-lost={tally?.lost.length}
      data-taken={tally?.taken.length}
      aria-current={id === selected}
      onclick={() => onselect(id)}
    >
      <span class="name">
        <span class="row">
          <b class="clip">{name}</b>{#if unlisted}<span class="tag" title={unlisted}>
              {m.table.unlisted()}
            </span>{/if}
        </span>
        <span class="clip soft">{description}</span>
      </span>
      <span class="tokens row">
        <span class="track"><i style:width="{(100 * tokens) / longest}%"></i></span>
        <span><Rich text={m.table.tokens({ count: tokens })} {unit} /></span>
      </span>
      <span class={{ soft: !tally?.right.of }}>
        {#if tally?.right.of}<Rich
            text={m.table.right({ count: tenths(tally.right.count), of: tally.right.of })}
            {unit}
          />{:else if tally}{m.table.noPrompts()}{/if}
      </span>
      <span>
        {#if tally?.lost.length}<span class="tag warn">
            {m.table.loses({ count: tally.lost.length })}
          </span>{/if}
      </span>
      <span>
        {#if tally?.taken.length}<span class="tag bad">
            {m.table.takes({ count: tally.taken.length })}
          </span>{/if}
      </span>
    </button>
  {/if}
{/snippet}

<div class="panel-head">
  <h2>{m.table.title()}</h2>
  {#if isStale}
    <button class="link" onclick={() => (sort = { ...sort })}>{m.table.sortAgain()}</button>
  {:else if sort.by === WORST_FIRST.by && !sort.reversed}
    <span class="soft clip">{checked ? m.table.worstFirst() : m.table.longestFirst()}</span>
  {/if}
  <input
    type="search"
    placeholder={m.table.filter()}
    aria-label={m.table.filterSkills()}
    bind:value={filter}
  />
  {@render actions()}
</div>
{@render intro()}
<div class="line head small soft" role="group" aria-label={m.table.sortBy()}>
  {#each COLUMNS as by (by)}
    <button
      aria-pressed={sort.by === by}
      onclick={() => (sort = { by, reversed: sort.by === by && !sort.reversed })}
    >
      {m.table.columns[by]()}{#if sort.by === by && checked}<span aria-hidden="true">
          &nbsp;{sort.reversed ? '↑' : '↓'}
        </span>{/if}
    </button>
  {/each}
</div>
<div class={['lines', { long: listed.length > DRAWN_WHOLE }]}>
  {#if listed.length > DRAWN_WHOLE}
    <VList data={listed} getKey={(id) => id}>
      {#snippet children(id)}{@render line(id)}{/snippet}
    </VList>
  {:else}
    {#each listed as id (id)}{@render line(id)}{:else}<p class="soft">
        {rows.length > 0 ? m.table.noMatch({ filter }) : m.table.noneOn()}
      </p>{/each}
  {/if}
</div>

<style>
  input {
    width: 9rem;
    margin-left: auto;
    border-color: var(--line);
  }
  .link {
    flex: none;
  }
  .lines {
    position: relative;
    flex: 1;
    min-height: 0;
    overflow-y: auto;
  }
  .lines > p {
    padding: 1.1rem;
  }
  .line {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 8rem 6.5rem 5rem 5rem;
    align-items: center;
    gap: 0 1rem;
    width: 100%;
    padding: 0.6rem 1.1rem;
    border-bottom: 1px solid var(--line-faint);
    outline-offset: -2px;
    font-variant-numeric: tabular-nums;
  }
  .head {
    padding-block: 0.45rem;
    font-weight: 600;
    white-space: nowrap;
  }
  button.line:hover {
    background: var(--bg);
  }
  button.line[aria-current='true'] {
    background: var(--l2-tint);
    box-shadow: inset 3px 0 var(--l2);
  }
  .name {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    font-variant-numeric: normal;
  }
  .track {
    width: 4.6rem;
    height: 0.46rem;
    overflow: hidden;
    border-radius: 1rem;
    background: var(--line);
  }
  i {
    display: block;
    height: 100%;
    background: var(--l1);
  }
  /* The column's heading says it, where there are columns. */
  @container table (width >= 40rem) {
    .unit {
      position: absolute;
      clip-path: inset(50%);
    }
  }
  @container table (width < 40rem) {
    .line {
      display: flex;
      flex-wrap: wrap;
      gap: 0.2rem 0.7rem;
    }
    .head {
      flex-wrap: nowrap;
      justify-content: space-between;
      gap: 0.4rem;
    }
    .head button:first-child {
      overflow: hidden;
      text-overflow: ellipsis;
    }
    .name {
      width: 100%;
    }
    .tokens {
      gap: 0.3em;
    }
    .track,
    .line > span:empty {
      display: none;
    }
    input {
      width: 5.5rem;
    }
  }
  @media (width < 700px) {
    .long {
      flex: none;
      height: 70dvh;
    }
  }
</style>
