<script lang="ts">
  import m from '#messages/agent';
  import { PROFILES, type ProfileId } from '../../context/profiles';
  import { profileName } from '../../wording/profile';
  import Menu from '../kit/Menu.svelte';
  import MenuItem from '../kit/MenuItem.svelte';
  import { useDesk } from '../state/app.svelte';
  import { CATALOG_HABITS } from './catalog-habits';

  const { onsettings, quiet }: { onsettings: () => void; quiet?: boolean } = $props();
  const { workspace } = useDesk();
  const ids = Object.keys(PROFILES) as ProfileId[];
  const chosen = $derived(workspace.settings.profile);

  function choose(profile: ProfileId): void {
    // Choosing the same one again does a lesson's task. A budget is in one agent's unit, and means nothing to the next.
    workspace.configure({ profile, ...(profile !== chosen && { catalogBudget: null }) });
  }
</script>

<Menu
  label={m.agent({ name: profileName(chosen) })}
  class={['button', { quiet }]}
  data-testid="agent-button"
  style="flex: 0 1 auto; min-width: 0"
>
  {#each ids as id (id)}
    <MenuItem checked={id === chosen} hint={CATALOG_HABITS[id]()} onclick={() => choose(id)}>
      {profileName(id)}
    </MenuItem>
  {/each}
  <hr />
  <MenuItem hint={m.settingsHint()} onclick={onsettings}>
    {m.settings()}
  </MenuItem>
</Menu>
