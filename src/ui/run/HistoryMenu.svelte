<script lang="ts">
  import common from '#messages/common';
  import m from '#messages/conversation';
  import { modelOf, promptsOf } from '../../agent/log';
  import { day } from '../../messages/format';
  import { modelName } from '../kit/author';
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
    // A tab that was still writing the run has brought it back, with more in it.
    const undo = (): void => chat.open(workspace.runs.get(run.id) ?? run);
    notices.show({ text: m.history.deleted(), action: { label: common.undo(), run: undo } });
  }
</script>

<Menu
  label="↺"
  caret={false}
  class="button quiet"
  aria-label={m.history.label()}
  title={m.history.label()}
  disabled={chat.running}
>
  {#each runs as run (run.id)}
    {const model = $derived(modelOf(run.events))}
    <MenuItem
      checked={run.id === timeline.run?.id}
      hint="{day(run.startedAt)} · {model ? modelName(model.id) : m.history.notSent()}"
      onclick={() => chat.open(run)}
    >
      {promptsOf(run.events)[0]?.slice(0, 100)}
    </MenuItem>
  {/each}
  {#if timeline.run}<hr />
    <MenuItem onclick={deleteOpenRun}>{m.history.delete()}</MenuItem>{/if}
</Menu>
