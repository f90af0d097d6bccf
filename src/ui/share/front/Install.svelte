<script lang="ts">
  import { PROFILES, type ProfileId } from '../../../context/profiles';

  const { many }: { many: boolean } = $props();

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
  <summary class="act">How to install</summary>
  <div>
    <p>
      {many
        ? 'Unzip the download, move its folders to your agent’s skills folder, and start a new chat.'
        : 'Unzip the download, move its folder to your agent’s skills folder, and start a new chat.'}
    </p>
    <dl>
      {#each FOLDERS as [profile, personal, project] (profile)}
        <dt>{PROFILES[profile].name}</dt>
        <dd><code>{personal}</code> <span class="quiet">or, in a project, <code>{project}</code></span></dd>
      {/each}
    </dl>
    <p class="fine">Your agent will follow a skill and may run its scripts, so read it first.</p>
  </div>
</details>
