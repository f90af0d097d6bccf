<script lang="ts">
  import { PROFILES, type ProfileId } from '../../context/profiles';
  import { ABOUT } from '../../wording/profile';
  import Menu from '../kit/Menu.svelte';
  import MenuItem from '../kit/MenuItem.svelte';
  import { useDesk } from '../state/app.svelte';

  const { onsettings, quiet }: { onsettings: () => void; quiet?: boolean } = $props();
  const { workspace } = useDesk();
  const chosen = $derived(workspace.settings.profile);

  function choose(profile: string): void {
    // A budget is in the agent's own unit, so it means nothing to the next.
    if (profile !== chosen) workspace.configure({ profile: profile as ProfileId, catalogBudget: null });
  }
</script>

<Menu
  label="Agent: {PROFILES[chosen].name}"
  class={['button', { quiet }]}
  data-testid="agent-button"
  style="flex: 0 1 auto; min-width: 0"
>
  {#each Object.entries(PROFILES) as [id, { name }] (id)}
    <MenuItem checked={id === chosen} hint={ABOUT[id as ProfileId].catalog} onclick={() => choose(id)}>
      {name}
    </MenuItem>
  {/each}
  <hr />
  <MenuItem hint="What it was checked against; system prompt, window and budget." onclick={onsettings}>
    Agent settings…
  </MenuItem>
</Menu>
