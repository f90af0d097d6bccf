<!-- The inside of a skill's menu. -->
<script lang="ts">
  import m from '#messages/skills';
  import { unloadEntry } from '../../agent/tools/load';
  import { isPinned } from '../../context/settings';
  import { folderName } from '../../skills/skill';
  import type { WorkspaceSkill } from '../../workspace/workspace';
  import MenuItem from '../kit/MenuItem.svelte';
  import { useApp, useDesk } from '../state/app.svelte';
  import { deleteSkills } from './delete-skills';
  import { addingFile, renamingFile, renamingSkill, type Naming } from './naming';
  import { saveSkills } from '../state/import/save-skills';
  import ScopeChoices from './ScopeChoices.svelte';
  import SkillProgress from './SkillProgress.svelte';

  interface Props {
    skill: WorkspaceSkill;
    /** The skill itself among them. The one that the profile reads is first. */
    copies: readonly WorkspaceSkill[];
    name: string;
    onnaming: (naming: Naming) => void;
  }
  const { skill, copies, name, onnaming }: Props = $props();
  const { notices } = useApp();
  const { workspace, timeline, selection, analysis, chat, edits } = useDesk();

  const settings = $derived(workspace.settings);
  const pinned = $derived(isPinned(settings, skill.id));
  const file = $derived(
    selection.place?.skill === skill.id && selection.place.file !== skill.entry ? selection.place.file : null,
  );
  const unloadable = $derived(
    settings.unloading &&
      !pinned &&
      settings.loading !== 'up-front' &&
      !chat.running &&
      !timeline.run?.recorded &&
      analysis.loaded.get(skill.id)?.has(null) &&
      !timeline.isPreviewed(skill.id, null),
  );

  function togglePin(): void {
    const others = settings.pinned.filter((id) => id !== skill.id);
    const next = pinned ? others : [...others, skill.id];
    workspace.configure({ pinned: next, loading: next.length > 0 ? 'pinned' : 'on-demand' });
  }

  /** The row stands for the copies that it hides. One that was opened by itself goes alone. */
  function remove(): void {
    const whole = copies[0] === skill;
    deleteSkills(
      { workspace, edits },
      m.menu.deleted({ name: whole ? name : skill.path }),
      whole ? copies : [skill],
    );
  }
</script>

<SkillProgress id={skill.id} />
<hr />
{#if unloadable}<MenuItem onclick={() => chat.unload(unloadEntry(skill.id, name, 'user'))}>
    {m.menu.unload()}
  </MenuItem>{/if}
<MenuItem onclick={togglePin}>{pinned ? m.menu.unpin() : m.menu.pin()}</MenuItem>
{#if !skill.command}
  <MenuItem onclick={() => onnaming(addingFile({ selection, edits }, skill.id))}>{m.menu.addFile()}</MenuItem>
{/if}
{#if file}
  <MenuItem onclick={() => onnaming(renamingFile({ selection, edits }, skill.id, file))}>
    {m.menu.renameFile({ file })}
  </MenuItem>
  <MenuItem onclick={() => edits.deleteFile(skill.id, file)}>
    {m.menu.deleteFile({ file })}
  </MenuItem>
{/if}
<hr />
<ScopeChoices skills={copies} />
{#each copies.filter((copy) => copy !== skill) as copy (copy.id)}
  <MenuItem hint={copy.path} onclick={() => selection.open(copy.id)}>{m.menu.otherCopy()}</MenuItem>
{/each}
<hr />
{#if !skill.command}<MenuItem onclick={() => saveSkills({ workspace, notices }, [skill], 'skill')}>
    {m.menu.downloadSkill()}
  </MenuItem>{/if}
<MenuItem onclick={() => saveSkills({ workspace, notices }, [skill], 'zip')}>{m.menu.downloadZip()}</MenuItem>
<MenuItem
  onclick={() =>
    onnaming(renamingSkill({ selection, edits }, skill.id, skill.command ? folderName(skill) : name))}
>
  {m.menu.rename()}
</MenuItem>
<MenuItem onclick={remove}>{m.menu.delete()}</MenuItem>
