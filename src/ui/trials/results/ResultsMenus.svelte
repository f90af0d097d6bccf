<script lang="ts">
  import { toCsv, toJson, toMarkdown, toTriggerSet } from '../../../experiments/exports';
  import type { Batch } from '../../../experiments/records';
  import { testedName, type PromptResult } from '../../../experiments/score';
  import { download } from '../../kit/download';
  import Menu from '../../kit/Menu.svelte';
  import MenuItem from '../../kit/MenuItem.svelte';
  import { useDesk } from '../../state/app.svelte';
  import { Runner } from '../runner.svelte';
  import { sourceOf, titleOf } from './batch-label';

  interface Props {
    batch: Batch;
    results: readonly PromptResult[];
    /** The id of the batch that is set beside this one. */
    beside: string | null;
  }
  let { batch, results, beside = $bindable() }: Props = $props();
  const runner = useDesk().part(Runner);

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

  const tested = $derived(testedName(batch));
  const others = $derived(runner.batches.filter(({ id }) => id !== batch.id));
</script>

{#if others.length > 0}
  <Menu label="Set beside">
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
<Menu label="History">
  {#each runner.batches as other (other.id)}
    <MenuItem checked={other.id === batch.id} hint={sourceOf(other)} onclick={() => runner.show(other)}>
      {titleOf(other)}
    </MenuItem>
  {/each}
  <hr />
  <MenuItem disabled={runner.running === batch.id} onclick={() => runner.remove(batch)}>
    Delete these results
  </MenuItem>
</Menu>
<Menu label="Export">
  {#each FORMATS as { label, hint, extension, type, write } (label)}
    <MenuItem
      {hint}
      onclick={() => download(`trials-${tested ?? batch.kind}.${extension}`, write(batch, results), type)}
    >
      {label}
    </MenuItem>
  {/each}
  {#if tested}
    <MenuItem
      hint="The prompts, for skill-creator"
      onclick={() =>
        download(`${tested}-trigger-set.json`, toTriggerSet(batch.prompts, tested), 'application/json')}
    >
      Trigger set
    </MenuItem>
  {/if}
</Menu>
