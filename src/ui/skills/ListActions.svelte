<!-- The inside of the list's menu. -->
<script lang="ts">
  import { plural } from '../../messages/format';
  import MenuItem from '../kit/MenuItem.svelte';
  import { useApp, useDesk } from '../state/app.svelte';
  import { saveSkills } from '../state/import/save-skills';
  import ScopeChoices from './ScopeChoices.svelte';

  /** `shown` is what the filter leaves. */
  const { shown }: { shown: readonly string[] } = $props();
  const { notices, route } = useApp();
  const { workspace, edits } = useDesk();

  const skills = $derived(shown.flatMap((id) => workspace.skills.get(id) ?? []));
  const samples = $derived(workspace.skills.all.filter(({ sample }) => sample));
  const own = $derived(skills.filter(({ sample }) => !sample));
  const which = $derived(shown.length === workspace.skills.size ? 'all' : `these ${shown.length}`);

  function removeSamples(): void {
    const { suggestions } = workspace.details;
    workspace.update({ suggestions: [] });
    edits.deleteSkills(
      'Removed the samples',
      samples.map(({ id }) => id),
      { onundo: () => workspace.update({ suggestions }) },
    );
  }
</script>

{#if edits.last}<MenuItem hint={edits.last} onclick={() => edits.undo()}>Undo</MenuItem>
  <hr />{/if}
{#if samples.length > 0}<MenuItem onclick={removeSamples}>Remove the samples</MenuItem>{/if}
<MenuItem disabled={skills.length === 0} onclick={() => edits.setEnabled(shown, true)}>
  Switch {which} on
</MenuItem>
<MenuItem disabled={skills.length === 0} onclick={() => edits.setEnabled(shown, false)}>
  Switch {which} off
</MenuItem>
{#if skills.length > 0}<ScopeChoices {skills} />{/if}
<MenuItem disabled={skills.length === 0} onclick={() => saveSkills({ workspace, notices }, skills, 'zip')}>
  Download {which} as .zip
</MenuItem>
{#if own.some(({ files, deleted }) => deleted || files.some(({ was }) => was))}
  <MenuItem hint="As a patch, or back into the folder" onclick={() => route.go('catalog')}>
    Save only the changes
  </MenuItem>
{/if}
{#if own.length > 0 && own.length < skills.length}
  <MenuItem onclick={() => saveSkills({ workspace, notices }, own, 'zip')}>
    Download all but the samples
  </MenuItem>
{/if}
<MenuItem
  disabled={skills.length === 0}
  onclick={() => edits.deleteSkills(`Deleted ${plural(skills.length, 'skill')}`, shown)}
>
  Delete {which}
</MenuItem>
