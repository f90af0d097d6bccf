<!-- Each section's tokens, beside the checks that broke without it. -->
<script lang="ts">
  import { TOKENIZER } from '../../tokens/counter';
  import { keyOf, planOf } from '../../experiments/answers/comparison';
  import { repeatsNeeded, worthOf, type Worth } from '../../experiments/answers/worth';
  import { WORTH } from '../../wording/answers';
  import { number, plural } from '../../messages/format';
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
    <h2>Which sections earn their tokens?</h2>
    <p class="soft">
      Each section is left out in turn and set against the whole body, on this prompt and these checks only.
      With
      {plural(rows.length, 'section')}, it takes at least {needed} repeats to tell a real loss from chance.
    </p>
    {#if overflowing > 0}
      <p class="callout bad">
        {overflowing} of these requests would overflow the window, and will not be sent.
      </p>
    {/if}
    {#each failing as { check, whole } (keyOf(check))}
      <p class="callout warn">
        <CheckLabel {check} />
        The whole body passes it in {whole.passed} of {whole.of}, so it can clear no section.
      </p>
    {/each}
  </div>
  <table aria-label="Sections">
    <thead>
      <tr>
        <th>Section</th><th title="Counted with {TOKENIZER}">Tokens</th><th>
          Checks that broke without it
        </th><th>Verdict</th>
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
                <span class="soft">{whole.passed} of {whole.of} → {without.passed} of {without.of}</span>
              </p>
            {:else}
              <span class="soft">{pairs > 0 ? 'None' : '–'}</span>
            {/each}
          </td>
          <td>
            <span class={['tag', TONES[verdict]]}>{WORTH[verdict]}</span>
            {#if pairs > 0}<span class="soft small">
                {plural(pairs, 'pair')}{p < 1 ? `, p = ${p.toPrecision(2)}` : ''}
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
</style>
