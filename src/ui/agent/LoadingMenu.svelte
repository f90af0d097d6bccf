<script lang="ts">
  import { LOADINGS, OFFERED_LOADINGS, type LoadingId } from '../../context/loading';
  import { LIMITS, MB } from '../../skills/limits';
  import Menu from '../kit/Menu.svelte';
  import MenuItem from '../kit/MenuItem.svelte';
  import Late from '../kit/Late.svelte';
  import { useApp, useDesk } from '../state/app.svelte';
  import { messageOf } from '../state/notices.svelte';

  const { notices } = useApp();
  const { workspace, chat } = useDesk();
  let ordering = $state(false);
  let more = $state(false);
  let picker: HTMLInputElement;

  const { loading, pinned, unloading, scratch } = $derived(workspace.settings);
  const offered = $derived(OFFERED_LOADINGS.filter((id, at) => more || at < 2 || id === loading));

  function choose(loading: LoadingId): void {
    if (loading === 'pinned' && pinned.length === 0) ordering = true;
    workspace.configure({ loading });
  }

  async function attach(file: File): Promise<void> {
    if (file.size > LIMITS.textBytes) throw new Error(`It is over ${LIMITS.textBytes / MB} MB.`);
    const bytes = new Uint8Array(await file.arrayBuffer());
    chat.attachments = [
      ...chat.attachments.filter(({ path }) => path !== file.name),
      { path: file.name, bytes },
    ];
    if (!workspace.settings.scratch) workspace.configure({ scratch: true });
  }

  function onchange(): void {
    for (const file of picker.files ?? []) {
      attach(file).catch((error) => notices.error(`${file.name} was not attached. ${messageOf(error)}`));
    }
    picker.value = '';
  }
</script>

<Menu
  label="Loading: {LOADINGS[loading].name.toLowerCase()}"
  data-testid="loading-button"
  class="button quiet"
  style="flex: 0 1 auto; min-width: 0"
  onclick={() => (more = false)}
>
  {#each offered as id (id)}
    <MenuItem checked={id === loading} hint={LOADINGS[id].summary} onclick={() => choose(id)}>
      {LOADINGS[id].name}
    </MenuItem>
  {/each}
  {#if more}
    <hr />
    <MenuItem
      checked={unloading}
      hint="The model, or you, can unload a skill and load the next."
      onclick={() => workspace.configure({ unloading: !unloading })}
    >
      Step-level loading
    </MenuItem>
    <MenuItem
      checked={scratch}
      hint="Skills can hand files to each other outside the conversation."
      onclick={() => workspace.configure({ scratch: !scratch })}
    >
      Scratch folder
    </MenuItem>
    <hr />
    <MenuItem onclick={() => picker.click()}>Attach files…</MenuItem>
    <MenuItem onclick={() => (ordering = true)}>Pins, priority and conflicts…</MenuItem>
  {/if}
  <hr />
  <MenuItem stays aria-expanded={more} onclick={() => (more = !more)}>{more ? 'Fewer' : 'More'}</MenuItem>
</Menu>
<input bind:this={picker} type="file" multiple hidden data-testid="attach" {onchange} />
{#if ordering}<Late
    load={() => import('./SeveralDialog.svelte')}
    props={{ onclose: () => void (ordering = false) }}
  />{/if}
