<script lang="ts">
  import m from '#messages/trials';
  import type { Snippet } from 'svelte';
  import { titleOf } from '../../../wording/trials';
  import Menu from '../../kit/Menu.svelte';
  import MenuItem from '../../kit/MenuItem.svelte';
  import { useTrials } from '../../state/trials/trials';
  import { sourceOf } from './columns';

  const { children }: { children?: Snippet } = $props();
  const { history } = useTrials();
</script>

<Menu label={m.menus.history()} class="button quiet">
  {#each history.all as one (one.id)}
    <MenuItem checked={one.id === history.shown?.id} hint={sourceOf(one)} onclick={() => history.show(one)}>
      {titleOf(one)}
    </MenuItem>
  {/each}
  {@render children?.()}
</Menu>
