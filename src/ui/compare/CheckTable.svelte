<!-- The checks, and how often each column passed them. -->
<script lang="ts">
  import m from '#messages/compare';
  import { armOf, keyOf, type Check } from '../../experiments/answers/comparison';
  import { NO_MARKS } from '../../experiments/answers/marks';
  import { titleOf } from '../../wording/answers';
  import { describeForecast } from '../kit/cost';
  import Late from '../kit/Late.svelte';
  import { useApp } from '../state/app.svelte';
  import { messageOf } from '../state/notices.svelte';
  import CheckDialog from './CheckDialog.svelte';
  import CheckLabel from './CheckLabel.svelte';
  import { useComparer } from '../state/compare/comparer.svelte';
  import type { Outlook } from '../state/compare/outlook.svelte';
  import PassCount from './PassCount.svelte';

  const { outlook }: { outlook: Outlook } = $props();
  const { notices } = useApp();
  const comparer = useComparer();
  const { runner } = comparer;
  const { plan, shown, studying } = $derived(comparer);

  const columns = $derived(studying ? plan.columns.slice(0, 1) : plan.columns);
  const unjudged = $derived(
    !runner.busy && comparer.canAnswer && comparer.marks !== NO_MARKS ? outlook.judging : null,
  );
  let dialog: 'check' | 'evals' | null = $state(null);
  const onclose = (): void => void (dialog = null);

  function remove(check: Check): void {
    comparer.replace({ checks: plan.checks.filter((other) => other !== check) }, m.checks.removed());
  }

  function study(): void {
    comparer.studySections().catch((error: unknown) => notices.error(messageOf(error)));
  }
</script>

<div class="panel">
  {#if plan.checks.length > 0}
    <div class="scroll">
      <table aria-label={m.checks.table()}>
        <thead>
          <tr>
            <th>{m.checks.check()}</th>
            {#each columns as column (keyOf(column))}<th>{titleOf(column, comparer.name)}</th>{/each}
            <th><span class="visually-hidden">{m.checks.remove()}</span></th>
          </tr>
        </thead>
        <tbody>
          {#each plan.checks as check (keyOf(check))}
            <tr>
              <th scope="row"><CheckLabel {check} /></th>
              {#each columns as column (keyOf(column))}
                <td>
                  {#if shown && armOf(shown, column) >= 0}
                    <PassCount comparison={shown} arm={armOf(shown, column)} {check} />
                  {:else}<span class="soft">–</span>{/if}
                </td>
              {/each}
              <td class="remove">
                <button
                  class="button quiet"
                  aria-label={m.checks.removeThis()}
                  disabled={runner.busy}
                  onclick={() => remove(check)}
                >
                  ✕
                </button>
              </td>
            </tr>
          {/each}
        </tbody>
      </table>
    </div>
  {/if}
  <div class="actions row wrap">
    <button class="button" disabled={runner.busy} onclick={() => (dialog = 'check')}>{m.checks.add()}</button>

    <button
      class="button"
      disabled={runner.busy || (!studying && !comparer.skill)}
      onclick={studying ? () => comparer.leaveStudy() : study}
    >
      {studying ? m.study.leave() : m.study.title()}
    </button>
    {#if shown && unjudged?.requests}
      <button class="button primary" onclick={() => runner.finish(shown)}>
        {m.checks.judge({ cost: describeForecast(unjudged) })}
      </button>
    {/if}
  </div>
</div>
{#if dialog === 'check'}<CheckDialog {onclose} onimport={() => (dialog = 'evals')} />{/if}
{#if dialog === 'evals'}<Late load={() => import('./EvalsDialog.svelte')} props={{ onclose }} />{/if}

<style>
  thead th {
    word-break: keep-all;
  }
  .primary {
    max-width: 100%;
    white-space: normal;
  }
  .scroll {
    position: relative;
    overflow-x: auto;
  }
  tbody th {
    min-width: min(12rem, 32vw);
    font-weight: 400;
  }
  tbody :is(th, td) {
    padding-block: 0.3rem;
  }
  .remove {
    width: 0;
    padding-inline: 0.5rem;
  }
  .actions {
    padding: 0.8rem 1.1rem;
  }
</style>
