<script lang="ts">
  import m from '#messages/front';
  import { PROFILES, type ProfileId } from '../../../context/profiles';
  import Rich from '../../kit/Rich.svelte';
  import type { Row } from './front';

  const { skills }: { skills: readonly Row[] } = $props();
  const count = $derived(skills.filter(({ isCommand }) => !isCommand).length);

  /** From each agent's documentation: the folder for every project, and the one within a project. */
  const FOLDERS: [ProfileId, string, string][] = [
    ['claude-code', '~/.claude/skills/', '.claude/skills/'],
    ['codex', '~/.agents/skills/', '.agents/skills/'],
    ['gemini-cli', '~/.gemini/skills/', '.gemini/skills/'],
    ['opencode', '~/.config/opencode/skills/', '.opencode/skills/'],
    ['copilot', '~/.copilot/skills/', '.github/skills/'],
  ];
</script>

<details class="install">
  <summary class="act">{m.install.title()}</summary>
  <div>
    {#if count > 0}
      <p>
        {m.install.steps({ count })}
      </p>
      <dl>
        {#each FOLDERS as [profile, personal, project] (profile)}
          <dt>{PROFILES[profile].name}</dt>
          <dd>
            <code>{personal}</code>
            <span class="quiet"><Rich text={m.install.inProject({ folder: project })} /></span>
          </dd>
        {/each}
      </dl>
    {/if}
    {#if count < skills.length}<p><Rich text={m.install.commands()} /></p>{/if}
    <p class="fine">{m.install.warning()}</p>
  </div>
</details>
