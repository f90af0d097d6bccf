<script lang="ts">
  import m from '#messages/trials';
  import type { PickExperiment } from '../../../experiments/picks/experiment';
  import type { PromptResult, Trial } from '../../../experiments/picks/score';
  import { expectationName, explainTrials, outcomeName } from '../../../wording/trials';

  import type { Column } from './columns';
  import Square from './Square.svelte';

  interface Props {
    heading: string;
    rows: readonly PromptResult[];
    columns: readonly Column[];
    /** Of the prompts, where it is not the page's. */
    lang?: string;
    onopen: (experiment: PickExperiment, trial: Trial) => void;
  }
  const { heading, rows, columns, lang, onopen }: Props = $props();

  const PAGE = 50;
  let limit = $state(PAGE);

  /** Another experiment may hold other prompts, so rows are matched by their text. */
  const trialsByText = $derived(
    columns.map(
      ({ results, variant }) => new Map(results.map(({ prompt, trials }) => [prompt.text, trials[variant]])),
    ),
  );
</script>

<table aria-label={m.table.label()} style:--columns={columns.length}>
  <thead>
    <tr>
      <th>{heading}</th>
      <th>{m.table.expected()}</th>
      {#each columns as { label }, index (index)}<th>{label}</th>{/each}
    </tr>
  </thead>
  <tbody>
    {#each rows.slice(0, limit) as { index, prompt, seen } (index)}
      <tr>
        <th scope="row">
          <div class="prompt" {lang} title={prompt.text}>{prompt.text}</div>
          {#if seen}<span class="tag">{m.table.training()}</span>{/if}
        </th>
        <td class={['expected', prompt.expect.kind !== 'skill' && 'soft']}>
          {expectationName(prompt.expect)}
        </td>
        {#each columns as { label, experiment }, column (column)}
          {const cell = $derived(trialsByText[column]?.get(prompt.text) ?? [])}
          <td>
            <div class="cell">
              <span class="squares">
                {#each cell as trial, repeat (repeat)}
                  {#if trial}
                    <button
                      aria-label={m.trial.title({
                        variant: label,
                        repeat: repeat + 1,
                        outcome: outcomeName(trial.outcome),
                      })}
                      onclick={() => onopen(experiment, trial)}
                    >
                      <Square outcome={trial.outcome} />
                    </button>
                  {:else}
                    <Square outcome={null} />
                  {/if}
                {/each}
              </span>
              <span class="soft">{explainTrials(cell, prompt.expect)}</span>
            </div>
          </td>
        {/each}
      </tr>
    {/each}
  </tbody>
</table>
{#if rows.length > limit}
  <button class="button more" onclick={() => (limit *= 2)}>{m.table.more({ count: rows.length })}</button>
{/if}

<style>
  thead th {
    position: sticky;
    top: 0;
    background: var(--panel);
    box-shadow: inset 0 1px var(--line);
    white-space: nowrap;
  }
  :is(th, td):not(:first-child) {
    padding-left: 0;
  }
  tbody th {
    width: 46%;
    min-width: 11rem;
    font-weight: 400;
  }
  .prompt {
    display: -webkit-box;
    overflow: hidden;
    overflow-wrap: anywhere;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }
  .expected {
    white-space: nowrap;
  }
  .cell {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.45rem;
  }
  .squares {
    display: flex;
    gap: 2px;
  }
  .more {
    margin: 0.8rem 1.1rem;
  }
  @container main (width < 62rem) {
    tbody th {
      min-width: 7rem;
    }
    .cell {
      font-size: 0.9rem;
      word-break: keep-all;
      overflow-wrap: anywhere;
    }
    th,
    td {
      padding-right: 0.5rem;
    }
    .expected {
      white-space: normal;
    }
  }
  /* On a phone the prompt takes a line of its own, which leaves the squares and their words the whole width. */
  @container main (width < 30rem) {
    tr {
      display: grid;
      grid-template-columns: minmax(5rem, 1fr) repeat(var(--columns), minmax(4rem, 1fr));
    }
    th:first-child {
      grid-column: 1 / -1;
      width: auto;
      padding-bottom: 0;
      border-bottom: 0;
    }
    tr > :nth-child(2) {
      padding-left: 1.1rem;
    }
    tr > :not(:first-child) {
      position: static;
      padding-top: 0.2rem;
      box-shadow: none;
    }
  }
</style>
