<script lang="ts">
  import m from '#messages/confusion';
  import { confusionOf, NO_SKILL, theftsOf } from '../../experiments/picks/confusion';
  import { describeExpectation } from '../../experiments/prompts/expectation';
  import type { PromptResult, Trial } from '../../experiments/picks/score';
  import { sentences } from '../../messages/format';
  import { expectationName } from '../../wording/trials';
  import Rich from './Rich.svelte';

  interface Props {
    results: readonly PromptResult[];
    /** The prompts of the chosen cell, by index. Null for all. */
    onchoose: (prompts: Set<number> | null) => void;
  }
  const { results, onchoose }: Props = $props();

  /** A larger matrix cannot be read, so only the skills that are confused most are drawn. */
  const MOST = 50;
  const MOST_AT_EASE = 16;
  const THEFTS_LISTED = 5;

  let chosen: string | null = $state(null);

  const confusion = $derived(confusionOf(results));
  const thefts = $derived(theftsOf(confusion));
  const drawn = $derived.by(() => {
    const worstFirst = [NO_SKILL, ...thefts.flatMap(({ expected, taker }) => [expected, taker])];
    const all = [
      ...new Set([...worstFirst, ...confusion.columns, ...confusion.rows.map(({ expected }) => expected)]),
    ];
    return { names: new Set(all.slice(0, MOST)), of: all.length };
  });
  const columns = $derived(confusion.columns.filter((name) => drawn.names.has(name)));

  /** The matrix is keyed by the words that exports write. */
  const labels = $derived(
    new Map(
      [{ kind: 'none' } as const, ...results.map(({ prompt }) => prompt.expect)].map((expect) => [
        describeExpectation(expect),
        expectationName(expect),
      ]),
    ),
  );
  const label = (key: string): string => labels.get(key) ?? key;

  function choose(key: string, cell: readonly Trial[]): void {
    chosen = chosen === key ? null : key;
    onchoose(chosen ? new Set(cell.map(({ slot }) => slot.case)) : null);
  }
</script>

<div class="confusion stack">
  {#if thefts.length > 0}
    <ul>
      {#each thefts.slice(0, THEFTS_LISTED) as { expected, taker, count, of }, index (index)}
        <li><Rich text={m.theft({ taker, count, of, expected: label(expected) })} /></li>
      {/each}
    </ul>
  {/if}
  <p class="soft small">
    {sentences(m.legend(), drawn.of > MOST && m.most({ most: MOST, of: drawn.of }))}
  </p>
  <table class={{ dense: columns.length > MOST_AT_EASE }} aria-label={m.table()}>
    <thead>
      <tr>
        <td></td>{#each columns as name (name)}<th scope="col"><span>{label(name)}</span></th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each confusion.rows.filter( ({ expected }) => drawn.names.has(expected) ) as { expected, taken } (expected)}
        <tr>
          <th scope="row">{label(expected)}</th>
          {#each columns as taker (taker)}
            {const cell = $derived(taken.get(taker))}
            {const names = $derived({ expected: label(expected), taker: label(taker) })}
            {const key = $derived(m.cell(names))}
            <td class={{ diagonal: taker === expected }}>
              {#if cell}
                <button
                  class={cell.find(({ outcome }) => outcome !== 'expected')?.outcome ?? 'expected'}
                  aria-label={m.cellCount({ ...names, count: cell.length })}
                  title={key}
                  aria-pressed={chosen === key}
                  onclick={() => choose(key, cell)}
                >
                  {cell.length}
                </button>
              {/if}
            </td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
</div>

<style>
  .confusion {
    padding: 0 1.1rem 1rem;
  }
  ul {
    padding-left: 1.1rem;
  }
  table {
    display: block;
    max-height: 70dvh;
    overflow: auto;
  }
  thead,
  tbody th {
    position: sticky;
    top: 0;
    left: 0;
    background: var(--panel);
  }
  thead {
    z-index: 1;
  }
  .dense {
    font-size: 0.85rem;
  }
  .dense td {
    min-width: 1.5rem;
    padding: 0;
  }
  .dense button {
    padding: 0.1rem 0;
  }

  th {
    padding: 0 0.6rem;
    border: 0;
    font-weight: 400;
    text-align: right;
    white-space: nowrap;
  }
  thead th {
    padding: 0.4rem 0;
    text-align: center;
    vertical-align: bottom;
  }
  thead span {
    writing-mode: vertical-lr;
  }
  thead td {
    border: 0;
  }
  td {
    min-width: 2.4rem;
    padding: 1px;
    border: 1px solid var(--line-faint);
  }
  .diagonal {
    border: 1px double var(--line-strong);
  }
  button {
    width: 100%;
    padding: 0.3rem 0;
    border-radius: 4px;
    text-align: center;
  }
  [aria-pressed='true'] {
    box-shadow: 0 0 0 2px var(--ink);
  }
  .expected {
    background: var(--talk-tint);
  }
  .missed {
    background: var(--line);
  }
  .wrong {
    background: var(--bad);
    color: var(--on-fill);
    font-weight: 600;
  }
</style>
