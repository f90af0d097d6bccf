<!-- The inside of the list's menu. -->
<script lang="ts">
  import m from '#messages/skills';
  import common from '#messages/common';
  import MenuItem from '../kit/MenuItem.svelte';
  import { useApp, useDesk } from '../state/app.svelte';
  import { saveSkills } from '../state/import/save-skills';
  import { deleteSkills } from './delete-skills';
  import ScopeChoices from './ScopeChoices.svelte';

  /** `shown` is what the filter leaves. */
  const { shown }: { shown: readonly string[] } = $props();
  const { notices, route } = useApp();
  const { workspace, edits } = useDesk();

  const skills = $derived(shown.flatMap((id) => workspace.skills.get(id) ?? []));
  const samples = $derived(workspace.skills.all.filter(({ sample }) => sample));
  const own = $derived(skills.filter(({ sample }) => !sample));
  const which = $derived({
    which: shown.length === workspace.skills.size ? 'all' : 'some',
    count: shown.length,
  });

  function removeSamples(): void {
    const { suggestions } = workspace.details;
    workspace.update({ suggestions: [] });
    edits.deleteSkills(
      m.list.removedSamples(),
      samples.map(({ id }) => id),
      { onundo: () => workspace.update({ suggestions }) },
    );
  }
</script>

{#if edits.last}<MenuItem hint={edits.last} onclick={() => edits.undo()}>{common.undo()}</MenuItem>
  <hr />{/if}
{#if samples.length > 0}<MenuItem onclick={removeSamples}>{m.list.removeSamples()}</MenuItem>{/if}
<MenuItem disabled={skills.length === 0} onclick={() => edits.setEnabled(shown, true)}>
  {m.list.on(which)}
</MenuItem>
<MenuItem disabled={skills.length === 0} onclick={() => edits.setEnabled(shown, false)}>
  {m.list.off(which)}
</MenuItem>
{#if skills.length > 0}<ScopeChoices {skills} />{/if}
<MenuItem disabled={skills.length === 0} onclick={() => saveSkills({ workspace, notices }, skills, 'zip')}>
  {m.list.download(which)}
</MenuItem>
{#if own.some(({ files, deleted }) => deleted || files.some(({ was }) => was))}
  <MenuItem hint={m.list.saveChangesHint()} onclick={() => route.go('catalog')}>
    {m.list.saveChanges()}
  </MenuItem>
{/if}
{#if own.length > 0 && own.length < skills.length}
  <MenuItem onclick={() => saveSkills({ workspace, notices }, own, 'zip')}>
    {m.list.downloadOwn()}
  </MenuItem>
{/if}
<MenuItem
  disabled={skills.length === 0}
  onclick={() => deleteSkills({ workspace, edits }, m.list.deleted({ count: skills.length }), skills)}
>
  {m.list.delete(which)}
</MenuItem>
