<!-- The inside of a skill's menu. -->
<script lang="ts">
  import { unloadEntry } from '../../agent/tools/load';
  import { isPinned } from '../../context/settings';
  import { withoutFile } from '../../workspace/skill-changes';
  import { keyOf, type WorkspaceSkill } from '../../workspace/workspace';
  import MenuItem from '../kit/MenuItem.svelte';
  import { useApp, useDesk } from '../state/app.svelte';
  import { addingFile, renamingFile, renamingSkill, type Naming } from './naming';
  import { saveSkills } from '../state/import/save-skills';
  import ScopeChoices from './ScopeChoices.svelte';
  import SkillProgress from './SkillProgress.svelte';

  interface Props {
    skill: WorkspaceSkill;
    /** The skill itself among them. */
    copies: readonly WorkspaceSkill[];
    name: string;
    onnaming: (naming: Naming) => void;
  }
  const { skill, copies, name, onnaming }: Props = $props();
  const { notices } = useApp();
  const { workspace, timeline, selection, analysis, chat, edits } = useDesk();

  const settings = $derived(workspace.settings);
  const pinned = $derived(isPinned(settings, skill.path));
  const file = $derived(
    selection.place?.skill === skill.path && selection.place.file !== skill.entry
      ? selection.place.file
      : null,
  );
  const unloadable = $derived(
    settings.unloading &&
      !pinned &&
      settings.loading !== 'up-front' &&
      !chat.running &&
      !timeline.run?.recorded &&
      analysis.loaded.get(skill.path)?.has(null) &&
      !timeline.isPreviewed(skill.path, null),
  );

  function togglePin(): void {
    const others = settings.pinned.filter((path) => path !== skill.path);
    const next = pinned ? others : [...others, skill.path];
    workspace.configure({ pinned: next, loading: next.length > 0 ? 'pinned' : 'on-demand' });
  }

  function unload(): void {
    if (timeline.run)
      chat.open({ ...timeline.run, events: [...timeline.events, unloadEntry(skill.path, name, 'user')] });
  }
</script>

<SkillProgress path={skill.path} />
<hr />
{#if unloadable}<MenuItem onclick={unload}>Unload from this chat</MenuItem>{/if}
<MenuItem onclick={togglePin}>{pinned ? 'Unpin' : 'Pin: always load its body'}</MenuItem>
<MenuItem onclick={() => onnaming(addingFile({ workspace, selection, edits }, skill))}>Add a file…</MenuItem>
{#if file}
  <MenuItem onclick={() => onnaming(renamingFile({ workspace, selection, edits }, skill, file))}>
    Rename {file}…
  </MenuItem>
  <MenuItem
    onclick={() => edits.change(`Deleted ${file}`, [{ before: skill, after: withoutFile(skill, file) }])}
  >
    Delete {file}
  </MenuItem>
{/if}
<hr />
<ScopeChoices skills={copies} />
{#each copies.filter((copy) => copy !== skill) as copy (copy.path)}
  <MenuItem hint={copy.path} onclick={() => selection.open(keyOf(copy))}>Open another copy</MenuItem>
{/each}
<hr />
{#if !('command' in skill)}<MenuItem onclick={() => saveSkills({ workspace, notices }, [skill], 'skill')}>
    Download as .skill
  </MenuItem>{/if}
<MenuItem onclick={() => saveSkills({ workspace, notices }, [skill], 'zip')}>Download as .zip</MenuItem>
<MenuItem onclick={() => onnaming(renamingSkill({ workspace, selection, edits }, skill, name))}>
  Rename skill…
</MenuItem>
<MenuItem onclick={() => edits.change(`Deleted ${name}`, [{ before: skill }])}>Delete skill</MenuItem>
