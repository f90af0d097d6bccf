<script lang="ts">
  import m from '#messages/import';
  import Menu from '../kit/Menu.svelte';
  import MenuItem from '../kit/MenuItem.svelte';
  import { useDesk } from '../state/app.svelte';

  const { importer } = useDesk();
</script>

<Menu label={m.menu.add()}>
  <MenuItem hint={m.menu.folderHint()} onclick={() => importer.chooseFolder()}>
    {m.menu.folder()}
  </MenuItem>
  <MenuItem hint={m.menu.filesHint()} onclick={() => importer.fileInput?.click()}>
    {m.menu.files()}
  </MenuItem>
  <MenuItem onclick={() => (importer.dialog = 'paste')}>{m.menu.paste()}</MenuItem>
  <MenuItem onclick={() => (importer.dialog = 'github')}>{m.menu.github()}</MenuItem>
  <hr />
  <MenuItem onclick={() => (importer.dialog = 'template')}>{m.menu.template()}</MenuItem>
</Menu>
