<script lang="ts">
  import runnerWords from '#messages/runner';
  import spending from '#messages/spending';
  import m from '#messages/trials';
  import { afresh, armsOn, testedName, withModel } from '../../../experiments/picks/experiment';
  import { withKeywordPicks } from '../../../experiments/picks/plan';
  import { matcher } from '../../../models/matcher';
  import { toCsv, toJson, toMarkdown, toTriggerSet, type Report } from '../../../wording/trial-report';
  import { titleOf } from '../../../wording/trials';
  import AfreshDialog from '../../kit/AfreshDialog.svelte';
  import { download } from '../../kit/download';
  import Menu from '../../kit/Menu.svelte';
  import MenuItem from '../../kit/MenuItem.svelte';
  import { useApp } from '../../state/app.svelte';
  import { useTrials } from '../../state/trials/trials';
  import { sourceOf } from './columns';
  import HistoryMenu from './HistoryMenu.svelte';

  interface Props {
    /** One for each of the experiment's models. */
    reports: readonly [Report, ...Report[]];
    /** Of each variant's catalog. */
    tokens: readonly number[];
    /** The id of the experiment that is set beside this one. */
    beside: string | null;
  }
  let { reports, tokens, beside = $bindable() }: Props = $props();
  const { connection } = useApp();
  const { runner, form, history } = useTrials();

  const FORMATS = [
    {
      label: 'Markdown',
      hint: m.menus.markdownHint(),
      extension: 'md',
      type: 'text/markdown',
      write: toMarkdown,
    },
    { label: 'CSV', hint: m.menus.csvHint(), extension: 'csv', type: 'text/csv', write: toCsv },
    {
      label: 'JSON',
      hint: m.menus.jsonHint(),
      extension: 'json',
      type: 'application/json',
      write: toJson,
    },
  ];

  const { experiment } = $derived(reports[0]);
  const tested = $derived(testedName(experiment));
  const others = $derived(
    history.all.filter((one) => one.id !== experiment.id && form.sameSubject(one, experiment)),
  );
  const requests = $derived(new Set(experiment.cells.filter(Boolean)).size);
  let asksAfresh = $state(false);

  /** This is no run, which would also send whatever the other models have left. */
  async function addKeywords(): Promise<void> {
    runner.add(await withKeywordPicks(withModel(experiment, matcher.info)), []);
  }
</script>

{#if !experiment.recorded || others.length > 0}
  <Menu label={m.menus.beside()} class="button quiet">
    {#if !experiment.recorded}
      <MenuItem hint={m.menus.secondModelHint()} onclick={() => (connection.open = true)}>
        {m.menus.secondModel()}
      </MenuItem>
      {#if armsOn(experiment, matcher.info).length === 0}
        <MenuItem disabled={runner.busy} hint={m.menus.matcherHint()} onclick={addKeywords}>
          {m.menus.matcher()}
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
      hint={m.menus.afreshHint({ count: requests })}
      onclick={() => (asksAfresh = true)}
    >
      {spending.afresh()}
    </MenuItem>
  {/if}
  {#if !experiment.recorded}
    <MenuItem
      disabled={runner.busy}
      hint={m.menus.elsewhereHint()}
      onclick={() => (history.leaving = experiment)}
    >
      {runnerWords.readResults()}
    </MenuItem>
  {/if}
  <MenuItem disabled={runner.running === experiment.id} onclick={() => runner.remove(experiment)}>
    {m.menus.delete()}
  </MenuItem>
</HistoryMenu>
{#if asksAfresh}
  <AfreshDialog
    {runner}
    plan={() => afresh(experiment)}
    onrun={() => {
      const planned = afresh(experiment);
      void history.run(() => planned);
    }}
    onclose={() => (asksAfresh = false)}
  />
{/if}
<Menu label={m.menus.export()}>
  {#each FORMATS as { label, hint, extension, type, write } (label)}
    <MenuItem
      {hint}
      onclick={() =>
        download(
          `trials-${tested ?? experiment.kind}.${extension}`,
          write(reports.map((one) => ({ ...one, tokens }))),
          type,
        )}
    >
      {label}
    </MenuItem>
  {/each}
  {#if tested}
    <MenuItem
      hint={m.menus.triggerSetHint()}
      onclick={() =>
        download(`${tested}-trigger-set.json`, toTriggerSet(experiment.cases, tested), 'application/json')}
    >
      {m.menus.triggerSet()}
    </MenuItem>
  {/if}
</Menu>
