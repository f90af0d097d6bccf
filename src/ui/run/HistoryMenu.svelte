<script lang="ts">
  import { modelOf, promptsOf } from '../../agent/log';
  import { day } from '../../messages/format';
  import Menu from '../kit/Menu.svelte';
  import MenuItem from '../kit/MenuItem.svelte';
  import { newestFirst } from '../kit/newest-first';
  import { useApp, useDesk } from '../state/app.svelte';

  const { notices } = useApp();
  const { workspace, timeline, chat } = useDesk();
  const runs = $derived(newestFirst(workspace.runs.all));

  function deleteOpenRun(): void {
    const { run } = timeline;
    if (!run) return;
    chat.open(null);
    workspace.runs.delete(run.id);
    notices.show({ text: 'Deleted the run.', action: { label: 'Undo', run: () => chat.open(run) } });
  }
</script>

<Menu
  label="↺"
  caret={false}
  class="button quiet"
  aria-label="Earlier runs"
  title="Earlier runs"
  disabled={chat.running}
>
  {#each runs as run (run.id)}
    <MenuItem
      checked={run.id === timeline.run?.id}
      hint="{day(run.startedAt)} · {modelOf(run.events)?.id ?? 'not sent'}"
      onclick={() => chat.open(run)}
    >
      {promptsOf(run.events)[0]?.slice(0, 100)}
    </MenuItem>
  {/each}
  {#if timeline.run}<hr />
    <MenuItem onclick={deleteOpenRun}>Delete the open run</MenuItem>{/if}
</Menu>
