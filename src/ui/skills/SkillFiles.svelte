<script lang="ts">
  import m from '#messages/skills';
  import { number } from '../../messages/format';
  import { folderOf, nameOf } from '../../skills/path';
  import type { WorkspaceSkill } from '../../workspace/workspace';
  import LayerMark from '../kit/LayerMark.svelte';
  import { useDesk } from '../state/app.svelte';

  const { skill }: { skill: WorkspaceSkill } = $props();
  const { timeline, selection, analysis } = useDesk();
  const AT_FIRST = 12;
  let showsAll = $state(false);

  const tokens = $derived(
    new Map(analysis.facts(skill.id)?.files?.map(({ path, tokens }) => [path, tokens])),
  );
  const paths = $derived([
    skill.entry,
    ...skill.files
      .map(({ path }) => path)
      .filter((path) => path !== skill.entry)
      .sort(),
  ]);
</script>

<ul class="small">
  {#each showsAll ? paths : paths.slice(0, AT_FIRST) as path (path)}
    {const count = $derived(tokens.get(path))}
    {const loaded = $derived(analysis.loaded.get(skill.id)?.has(path) ?? false)}
    <li class="row">
      <button
        class="grow path"
        title={path}
        aria-label={path}
        aria-current={selection.place?.file === path}
        onclick={() => selection.open(skill.id, path)}
      >
        <span class="clip folder">{folderOf(path)}</span><span class="clip">{nameOf(path)}</span>
      </button>
      {#if typeof count === 'number'}
        <button
          class="row soft count"
          aria-pressed={loaded}
          aria-label={m.files.preview({ count, path })}
          title={m.files.previewHint()}
          disabled={!skill.enabled}
          onclick={() => timeline.setPreviewed(skill.id, [path], !loaded)}
        >
          {number(count)}<LayerMark layer="file" filled={loaded} />
        </button>
      {:else if count === null}
        <span class="soft">{m.files.notCounted()}</span>
      {/if}
    </li>
  {/each}
  {#if !showsAll && paths.length > AT_FIRST}<li>
      <button class="link" onclick={() => (showsAll = true)}>{m.files.all({ count: paths.length })}</button>
    </li>{/if}
</ul>

<style>
  ul {
    margin-top: 0.1rem;
    padding: 0;
    list-style: none;
  }
  button {
    min-height: 24px;
  }
  .path {
    display: flex;
    align-items: center;
  }
  /* Files share their folder, so it gives way before their names do. */
  .path > :not(:empty) + .clip {
    flex: none;
    max-width: calc(100% - 1.3em);
  }
  /* Large type leaves room for a name alone. The editor's heading has the open file's folder. */
  :global([data-presenting]) ul {
    margin-left: -1.6rem;
  }
  :global([data-presenting]) .folder {
    display: none;
  }
  :global([data-presenting]) .path > .folder + .clip {
    max-width: 100%;
  }
  [aria-current='true'] {
    font-weight: 600;
  }
  .count {
    gap: 0.3rem;
  }
</style>
