<script lang="ts">
  import m from '#messages/storage';
  import { newId } from '../../agent/id';
  import { emptyWorkspace, type Workspace } from '../../workspace/workspace';
  import Menu from '../kit/Menu.svelte';
  import MenuItem from '../kit/MenuItem.svelte';
  import NameDialog from '../kit/NameDialog.svelte';
  import { useApp, useDesk } from '../state/app.svelte';
  import { messageOf } from '../state/notices.svelte';
  import { sampleWorkspace } from '../state/samples';
  import { backUp } from '../state/storage/backup';
  import { openWorkspaceFile } from '../state/storage/open-file';
  import { saveFault } from '../state/storage/notes';

  const app = useApp();
  const { workspace } = useDesk();
  const { library, notices } = app;

  let renaming = $state(false);

  const create = (made: Workspace, name?: string): void => void library.add(made, name);

  function pickFile(): void {
    const input = Object.assign(document.createElement('input'), {
      type: 'file',
      accept: '.json,.skillpeel,.zip',
    });
    input.onchange = async () => {
      const [file] = input.files ?? [];
      if (file) await openWorkspaceFile(app, file);
    };
    input.click();
  }

  function rename(name: string): string | null {
    if (!name) return m.rename.empty();
    workspace.update({ name });
    return null;
  }
</script>

<div class="row soft">
  <Menu
    label={workspace.details.name}
    class="button quiet"
    data-testid="workspace-menu"
    title={m.menu.title()}
  >
    {#await library.list() then listed}
      {#each listed as { id, name, demo } (id)}
        <MenuItem checked={id === library.header?.id} onclick={() => library.open(id)}>
          {name}
          {#if demo}<span class="tag">{m.menu.demo()}</span>{/if}
        </MenuItem>
      {/each}
      <hr />
      <MenuItem onclick={() => create(emptyWorkspace(newId()))}>{m.menu.empty()}</MenuItem>
      <MenuItem onclick={() => sampleWorkspace().then(create, (error) => notices.error(messageOf(error)))}>
        {m.menu.samples()}
      </MenuItem>
      <MenuItem onclick={pickFile}>{m.menu.open()}</MenuItem>
      <hr />
      <MenuItem onclick={() => (renaming = true)}>{m.menu.rename()}</MenuItem>
      <MenuItem
        onclick={() =>
          create({ ...workspace.snapshot(), id: newId() }, m.names.copy({ name: workspace.details.name }))}
      >
        {m.menu.duplicate()}
      </MenuItem>
      <MenuItem onclick={() => backUp(notices, workspace.snapshot())}>{m.backup.download()}</MenuItem>
      <MenuItem onclick={() => library.remove()}>{m.menu.remove()}</MenuItem>
    {/await}
  </Menu>
  {#if library.state?.is === 'failed'}
    <button
      class="tag bad"
      data-testid="save-state"
      title={saveFault(library.state.error)}
      onclick={() => backUp(notices, workspace.snapshot())}
    >
      {m.state.failed()}
    </button>
  {:else}
    <span data-testid="save-state">
      · {library.header?.demo ? m.menu.demo() : m.state[library.state?.is ?? 'saved']()}
    </span>
  {/if}
</div>
{#if renaming}
  <NameDialog
    title={m.rename.title()}
    label={m.rename.label()}
    action={m.rename.action()}
    initial={workspace.details.name}
    onsubmit={rename}
    onclose={() => (renaming = false)}
  />
{/if}

<style>
  /* The name gives way before the agent's and the model's do. */
  div {
    flex: 1 1 0;
    max-width: max-content;
    min-width: 9rem;
    gap: 0;
    margin-left: -0.4rem;
  }
  div > :global(.button) {
    flex: 0 1 auto;
    min-width: 0;
    max-width: 15rem;
    font-weight: 400;
  }
  /* As wide as "saving", so that the tabs beside it hold still. */
  span {
    min-width: 4rem;
    white-space: nowrap;
  }
  @media (width < 700px) {
    div {
      min-width: 5rem;
    }
    span {
      position: absolute;
      clip-path: inset(50%);
    }
  }
</style>
