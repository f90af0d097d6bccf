<script lang="ts">
  import {
    afresh,
    armsOn,
    testedName,
    withModel,
    type PickExperiment,
  } from '../../../experiments/picks/experiment';
  import { matcher } from '../../../models/matcher';
  import { toCsv, toJson, toMarkdown, toTriggerSet, type Report } from '../../../wording/trial-report';
  import { titleOf } from '../../../wording/trials';
  import { download } from '../../kit/download';
  import { plural } from '../../../messages/format';
  import Menu from '../../kit/Menu.svelte';
  import MenuItem from '../../kit/MenuItem.svelte';
  import { useApp } from '../../state/app.svelte';
  import { useTrials } from '../../state/trials/trials';
  import { sourceOf } from './columns';
  import HistoryMenu from './HistoryMenu.svelte';

  interface Props {
    report: Report;
    /** The id of the experiment that is set beside this one. */
    beside: string | null;
  }
  let { report, beside = $bindable() }: Props = $props();
  const { connection } = useApp();
  const { runner, form, history } = useTrials();

  const FORMATS = [
    {
      label: 'Markdown',
      hint: 'For a pull request',
      extension: 'md',
      type: 'text/markdown',
      write: toMarkdown,
    },
    { label: 'CSV', hint: 'A row for each trial', extension: 'csv', type: 'text/csv', write: toCsv },
    {
      label: 'JSON',
      hint: 'The verdict and every trial',
      extension: 'json',
      type: 'application/json',
      write: toJson,
    },
  ];

  const { experiment } = $derived(report);
  const tested = $derived(testedName(experiment));
  const others = $derived(history.all.filter(({ id }) => id !== experiment.id));
  const requests = $derived(experiment.cells.filter(Boolean).length);

  function run(planned: PickExperiment): void {
    void history.run(form.freeze(() => planned));
  }
</script>

{#if !experiment.recorded || others.length > 0}
  <Menu label="Set beside">
    {#if !experiment.recorded}
      <MenuItem hint="Connect it, then run these trials on it too" onclick={() => (connection.open = true)}>
        A second model…
      </MenuItem>
      {#if armsOn(experiment, matcher.info).length === 0}
        <MenuItem
          disabled={runner.busy}
          hint="Free, and at once"
          onclick={() => run(withModel(experiment, matcher.info))}
        >
          The keyword matcher
        </MenuItem>
      {/if}
    {/if}
    {#each others as other (other.id)}
      <MenuItem
        checked={other.id === beside}
        hint={sourceOf(other)}
        onclick={() => (beside = other.id === beside ? null : other.id)}
      >
        {titleOf(other)}
      </MenuItem>
    {/each}
  </Menu>
{/if}
<HistoryMenu>
  <hr />
  {#if requests > 0 && !experiment.recorded}
    <MenuItem
      disabled={runner.busy || runner.unconnected(afresh(experiment)).length > 0}
      hint="Reuses no answer: {plural(requests, 'request')}"
      onclick={() => run(afresh(experiment))}
    >
      Ask afresh
    </MenuItem>
  {/if}
  <MenuItem disabled={runner.running === experiment.id} onclick={() => runner.remove(experiment)}>
    Delete these results
  </MenuItem>
</HistoryMenu>
<Menu label="Export">
  {#each FORMATS as { label, hint, extension, type, write } (label)}
    <MenuItem
      {hint}
      onclick={() => download(`trials-${tested ?? experiment.kind}.${extension}`, write(report), type)}
    >
      {label}
    </MenuItem>
  {/each}
  {#if tested}
    <MenuItem
      hint="The prompts, for skill-creator"
      onclick={() =>
        download(`${tested}-trigger-set.json`, toTriggerSet(experiment.cases, tested), 'application/json')}
    >
      Trigger set
    </MenuItem>
  {/if}
  {#if !experiment.recorded}
    <hr />
    <MenuItem
      disabled={runner.busy}
      hint="A batch API, promptfoo or a real agent"
      onclick={() => (history.leaving = experiment)}
    >
      Run elsewhere…
    </MenuItem>
  {/if}
</Menu>
