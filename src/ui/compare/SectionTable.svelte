<!-- Each section's tokens, beside the checks that broke without it. -->
<script lang="ts">
  import { failureOf } from '../../agent/log';
  import { TOKENIZER } from '../../tokens/counter';
  import { checkKey } from '../../experiments/compare/checks';
  import { repeatsNeeded, worthOf, type Worth } from '../../experiments/compare/worth';
  import { number, plural } from '../kit/format';
  import { useDesk } from '../state/app.svelte';
  import AnswerDialog from './AnswerDialog.svelte';
  import CheckLabel from './CheckLabel.svelte';
  import { Comparer } from './comparer.svelte';
  import type { Outlook } from './outlook.svelte';

  const { outlook }: { outlook: Outlook } = $props();
  const comparer = useDesk().part(Comparer);
  const { plan, shown, agent } = $derived(comparer);
  const VERDICTS: Record<Worth['verdict'], { text: string; tone?: string }> = {
    earns: { text: 'Earns its tokens', tone: 'good' },
    hurts: { text: 'Better without it', tone: 'bad' },
    'nothing-broke': { text: 'No check broke', tone: 'warn' },
    'too-few': { text: 'Too few to tell' },
    'no-data': { text: 'No result yet' },
  };

  const rows = $derived(worthOf(shown ?? { ...plan, answers: [] }));
  const needed = $derived(repeatsNeeded(rows.length));
  const largest = $derived(Math.max(1, ...rows.map(({ section }) => section.tokens)));
  const failures = $derived(shown?.answers.flatMap(({ events }) => failureOf(events) ?? []) ?? []);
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
    {#if failures[0]}
      <p class="callout warn">
        {plural(failures.length, 'answer')} did not arrive, and {failures.length === 1 ? 'is' : 'are'} in no count.
        {failures[0].message}
        {#if failures[0].kind !== 'stopped'}{failures[0].nextStep}{/if}
      </p>
    {/if}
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
      {#each rows as { column, section, broke, pairs, p, verdict } (column)}
        <tr data-verdict={verdict}>
          <th scope="row">
            {#if shown}<button class="link" onclick={() => (opened = column)}>
                {section.title}
              </button>{:else}{section.title}{/if}
          </th>
          <td>
            <span class="row">
              <i style:width="{(5 * section.tokens) / largest}rem"></i>{number(section.tokens)}
            </span>
          </td>
          <td>
            {#each broke as { check, whole, without } (checkKey(check))}
              <p>
                <CheckLabel {check} />
                <span class="soft">{whole.passed} of {whole.of} → {without.passed} of {without.of}</span>
              </p>
            {:else}
              <span class="soft">{pairs > 0 ? 'None' : '–'}</span>
            {/each}
          </td>
          <td>
            <span class={['tag', VERDICTS[verdict].tone]}>{VERDICTS[verdict].text}</span>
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
  <AnswerDialog comparison={shown} at={{ column: opened, repeat: 0 }} onclose={() => (opened = null)} />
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
