<script lang="ts">
  import Late from '../kit/Late.svelte';
  import Menu from '../kit/Menu.svelte';
  import MenuItem from '../kit/MenuItem.svelte';
  import { useApp } from '../state/app.svelte';
  import { THEMES, type ThemeId } from '../state/theme.svelte';

  const app = useApp();
  let preparing = $state(false);
</script>

<Menu label="⋯" caret={false} class="button quiet" aria-label="Display">
  <MenuItem
    checked={app.presenting}
    hint="Large type; arrow keys step through a run."
    onclick={() => (app.presenting = !app.presenting)}
  >
    Presenter mode
  </MenuItem>
  <MenuItem hint="For a room with no network." onclick={() => (preparing = true)}>
    Make ready for offline…
  </MenuItem>
  <hr />
  {#each Object.entries(THEMES) as [id, name] (id)}
    <MenuItem checked={app.theme.choice === id} onclick={() => app.theme.choose(id as ThemeId)}>
      {name}
    </MenuItem>
  {/each}
  <hr />
  <MenuItem onclick={() => void open('licences.txt', '_blank', 'noopener')}>Licences</MenuItem>
</Menu>
{#if preparing}<Late
    load={() => import('../offline/OfflineDialog.svelte')}
    props={{ onclose: () => void (preparing = false) }}
  />{/if}
