<script lang="ts">
  import m from '#messages/agent';
  import { OFFERED_LOADINGS, type LoadingId } from '../../context/loading';
  import { sentences } from '../../messages/format';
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
    if (file.size > LIMITS.textBytes) throw new Error(m.tooLarge({ limit: LIMITS.textBytes / MB }));
    const bytes = new Uint8Array(await file.arrayBuffer());
    chat.attachments = [
      ...chat.attachments.filter(({ path }) => path !== file.name),
      { path: file.name, bytes },
    ];
    if (!workspace.settings.scratch) workspace.configure({ scratch: true });
  }

  function onchange(): void {
    for (const file of picker.files ?? []) {
      attach(file).catch((error) =>
        notices.error(sentences(m.notAttached({ name: file.name }), messageOf(error))),
      );
    }
    picker.value = '';
  }
</script>

<Menu
  label={m.loading[loading].button()}
  data-testid="loading-button"
  class="button quiet"
  style="flex: 0 1 auto; min-width: 0"
  onclick={() => (more = false)}
>
  {#each offered as id (id)}
    <MenuItem checked={id === loading} hint={m.loading[id].summary()} onclick={() => choose(id)}>
      {m.loading[id].name()}
    </MenuItem>
  {/each}
  {#if more}
    <hr />
    <MenuItem
      checked={unloading}
      hint={m.unloadingHint()}
      onclick={() => workspace.configure({ unloading: !unloading })}
    >
      {m.unloading()}
    </MenuItem>
    <MenuItem
      checked={scratch}
      hint={m.scratchHint()}
      onclick={() => workspace.configure({ scratch: !scratch })}
    >
      {m.scratch()}
    </MenuItem>
    <hr />
    <MenuItem onclick={() => picker.click()}>{m.attach()}</MenuItem>
    <MenuItem onclick={() => (ordering = true)}>{m.several()}</MenuItem>
  {/if}
  <hr />
  <MenuItem stays aria-expanded={more} onclick={() => (more = !more)}>{more ? m.fewer() : m.more()}</MenuItem>
</Menu>
<input bind:this={picker} type="file" multiple hidden data-testid="attach" {onchange} />
{#if ordering}<Late
    load={() => import('./SeveralDialog.svelte')}
    props={{ onclose: () => void (ordering = false) }}
  />{/if}
