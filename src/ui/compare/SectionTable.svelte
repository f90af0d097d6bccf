<!-- Each section's tokens, beside the checks that broke without it. -->
<script lang="ts">
  import m from '#messages/compare';
  import { TOKENIZER } from '../../tokens/counter';
  import { keyOf, planOf } from '../../experiments/answers/comparison';
  import { repeatsNeeded, worthOf, type Worth } from '../../experiments/answers/worth';
  import { number } from '../../messages/format';
  import AnswerDialog from './AnswerDialog.svelte';
  import CheckLabel from './CheckLabel.svelte';
  import { useComparer } from '../state/compare/comparer.svelte';
  import type { Outlook } from '../state/compare/outlook.svelte';

  const { outlook }: { outlook: Outlook } = $props();
  const comparer = useComparer();
  const { plan, shown, agent } = $derived(comparer);
  const TONES: Partial<Record<Worth['verdict'], string>> = {
    earns: 'good',
    hurts: 'bad',
    'nothing-broke': 'warn',
  };

  const rows = $derived(worthOf(shown ? { ...planOf(shown), checks: plan.checks } : plan, comparer.marks));
  const needed = $derived(repeatsNeeded(rows.length));
  const largest = $derived(Math.max(1, ...rows.map(({ section }) => section.tokens)));
  const failing = $derived(rows[0]?.failing ?? []);
  const overflowing = $derived(
    plan.columns.filter((column) => (outlook.tokensOf(column) ?? 0) > agent.window).length,
  );
  let opened: number | null = $state(null);
</script>

<div class="panel">
  <div class="head stack">
    <h2>{m.study.title()}</h2>
    <p class="soft">{m.study.how({ sections: rows.length, repeats: needed })}</p>
    {#if overflowing > 0}
      <p class="callout bad">
        {m.study.overflowing({ count: overflowing })}
      </p>
    {/if}
    {#each failing as { check, whole } (keyOf(check))}
      <p class="callout warn">
        <b><CheckLabel {check} /></b><br />
        {m.study.wholeFails(whole)}
      </p>
    {/each}
  </div>
  <table aria-label={m.study.table()}>
    <thead>
      <tr>
        <th>{m.study.section()}</th>
        <th title={m.column.countedWith({ tokenizer: TOKENIZER })}>{m.study.tokens()}</th>
        <th>{m.study.broke()}</th>
        <th>{m.study.verdict()}</th>
      </tr>
    </thead>
    <tbody>
      {#each rows as { arm, section, broke, pairs, p, verdict } (arm)}
        <tr data-verdict={verdict}>
          <th scope="row">
            {#if shown}<button class="link" onclick={() => (opened = arm)}>
                {section.title}
              </button>{:else}{section.title}{/if}
          </th>
          <td>
            <span class="row">
              <i style:width="{(5 * section.tokens) / largest}rem"></i>{number(section.tokens)}
            </span>
          </td>
          <td>
            {#each broke as { check, whole, without } (keyOf(check))}
              <p>
                <CheckLabel {check} />
                <span class="soft">{m.checks.passes(whole)} → {m.checks.passes(without)}</span>
              </p>
            {:else}
              <span class="none soft">{pairs > 0 ? m.study.none() : '–'}</span>
            {/each}
          </td>
          <td>
            <span class={['tag', TONES[verdict]]}>{m.study.worth[verdict]()}</span>
            {#if pairs > 0}<span class="soft small">
                {p < 1
                  ? m.study.pairsWithP({ count: pairs, p: p.toPrecision(2) })
                  : m.study.pairs({ count: pairs })}
              </span>{/if}
          </td>
        </tr>
      {/each}
    </tbody>
  </table>
</div>
{#if shown && opened !== null}
  <AnswerDialog comparison={shown} at={{ arm: opened, repeat: 0 }} onclose={() => (opened = null)} />
{/if}

<style>
  .panel {
    overflow-x: auto;
  }
  .head {
    gap: 0.3rem;
    padding: 0.9rem 1.1rem 0.3rem;
  }
  tbody th {
    font-weight: 400;
  }
  i {
    flex: none;
    height: 0.5rem;
    border-radius: 2px;
    background: var(--l2);
  }
  /* Four columns do not fit a phone: each section becomes a block. */
  @media (width < 700px) {
    thead {
      display: none;
    }
    tbody tr {
      display: grid;
      grid-template-columns: minmax(0, 1fr) auto;
      gap: 0.3rem;
      padding: 0.6rem 1.1rem;
      border-top: 1px solid var(--line-faint);
    }
    tbody :is(th, td) {
      padding: 0;
      border: 0;
    }
    td:nth-child(n + 3) {
      grid-column: 1 / -1;
    }
    td:has(> .none) {
      display: none;
    }
  }
</style>
