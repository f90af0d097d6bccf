<!-- The checks, and how often each column passed them. -->
<script lang="ts">
  import { checkKey } from '../../experiments/compare/checks';
  import { columnKey, titleOf } from '../../experiments/compare/columns';
  import { placeOf } from '../../experiments/compare/comparison';
  import { judgingUsage } from '../../experiments/compare/forecast';
  import { openCases } from '../../experiments/compare/marking';
  import type { Check } from '../../experiments/compare/records';
  import Late from '../kit/Late.svelte';
  import { useDesk } from '../state/app.svelte';
  import { messageOf } from '../state/notices.svelte';
  import { describeCost } from '../trials/cost';
  import CheckDialog from './CheckDialog.svelte';
  import CheckLabel from './CheckLabel.svelte';
  import { Comparer } from './comparer.svelte';
  import type { Outlook } from './outlook.svelte';
  import PassCount from './PassCount.svelte';

  const { outlook }: { outlook: Outlook } = $props();
  const desk = useDesk();
  const { notices } = desk.app;
  const comparer = desk.part(Comparer);
  const { runner } = comparer;
  const { plan, model, studying } = $derived(comparer);

  /** Written text has no statistics. */
  const counted = $derived(comparer.shown?.model.kind === 'scripted' ? undefined : comparer.shown);
  const columns = $derived(studying ? plan.columns.slice(0, 1) : plan.columns);
  const unjudged = $derived(
    counted && !runner.busy && model.kind !== 'matcher' ? openCases(counted).length : 0,
  );
  let dialog: 'check' | 'evals' | null = $state(null);
  const onclose = (): void => void (dialog = null);

  function remove(check: Check): void {
    comparer.setChecks(plan.checks.filter((other) => other !== check));
    const undo = (): void => comparer.setChecks([...comparer.plan.checks, check]);
    notices.show({ text: 'Removed the check.', action: { label: 'Undo', run: undo } });
  }

  function study(): void {
    comparer.studySections().catch((error: unknown) => notices.error(messageOf(error)));
  }
</script>

<div class="panel">
  {#if plan.checks.length > 0}
    <div class="scroll">
      <table aria-label="Checks">
        <thead>
          <tr>
            <th>Check</th>
            {#each columns as column (columnKey(column))}<th>{titleOf(column, comparer.name)}</th>{/each}
            <th><span class="visually-hidden">Remove</span></th>
          </tr>
        </thead>
        <tbody>
          {#each plan.checks as check (checkKey(check))}
            <tr>
              <th scope="row"><CheckLabel {check} /></th>
              {#each columns as column (columnKey(column))}
                <td>
                  {#if counted}
                    <PassCount comparison={counted} column={placeOf(counted, column)} {check} />
                  {:else}<span class="soft">–</span>{/if}
                </td>
              {/each}
              <td class="remove">
                <button
                  class="button quiet"
                  aria-label="Remove this check"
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
    <button class="button" disabled={runner.busy} onclick={() => (dialog = 'check')}>Add a check</button>
    <button class="button" disabled={runner.busy} onclick={() => (dialog = 'evals')}>
      Import evals.json
    </button>
    <button
      class="button"
      disabled={runner.busy || (!studying && !comparer.skill)}
      onclick={studying ? () => comparer.leaveStudy() : study}
    >
      {studying ? 'Back to the columns' : 'Which sections earn their tokens?'}
    </button>
    {#if counted && unjudged > 0}
      <button class="button primary" onclick={() => runner.judge(counted)}>
        Judge · {describeCost(unjudged, judgingUsage(1, outlook.promptTokens), model)}
      </button>
    {/if}
  </div>
</div>
{#if dialog === 'check'}<CheckDialog {onclose} />{/if}
{#if dialog === 'evals'}<Late load={() => import('./EvalsDialog.svelte')} props={{ onclose }} />{/if}

<style>
  .scroll {
    position: relative;
    overflow-x: auto;
  }
  tbody th {
    min-width: 12rem;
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
