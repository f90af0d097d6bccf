<script lang="ts">
  import Menu from '../kit/Menu.svelte';
  import MenuItem from '../kit/MenuItem.svelte';
  import { useDesk } from '../state/app.svelte';

  const { importer } = useDesk();
</script>

<Menu label="Add">
  <MenuItem hint="One skill, or a whole repository" onclick={() => importer.chooseFolder()}>
    Choose a folder…
  </MenuItem>
  <MenuItem hint=".zip, .skill or SKILL.md" onclick={() => importer.fileInput?.click()}>
    Choose files…
  </MenuItem>
  <MenuItem onclick={() => (importer.dialog = 'paste')}>Paste a SKILL.md…</MenuItem>
  <MenuItem onclick={() => (importer.dialog = 'github')}>Import from GitHub…</MenuItem>
  <hr />
  <MenuItem onclick={() => (importer.dialog = 'template')}>New skill from a template…</MenuItem>
</Menu>
