<script lang="ts">
  import { catalogBudget } from '../../context/catalog';
  import { PROFILES } from '../../context/profiles';
  import { DEFAULT_SETTINGS, DEFAULT_SYSTEM_PROMPT, DEFAULT_WINDOW } from '../../context/settings';
  import Dialog from '../kit/Dialog.svelte';
  import { useDesk } from '../state/app.svelte';
  import NumberField from './NumberField.svelte';
  import SkillOrder from './SkillOrder.svelte';

  const { onclose }: { onclose: () => void } = $props();
  const { workspace, scales } = useDesk();
  const settings = $derived(workspace.settings);
  const profile = $derived(PROFILES[settings.profile]);
  const PLACES = {
    system: 'the system prompt',
    developer: 'a developer message',
    reminder: 'the first user message',
  };
</script>

<Dialog title="Agent: {profile.name}" {onclose}>
  <div class="callout stack">
    <p>
      The catalog goes in {PLACES[profile.place]}, and the model loads a skill
      {#if profile.loader}with <code>{profile.loader.tool}</code>{:else}by reading its file{/if}.
      {profile.limit?.overflow}
    </p>
    <p>
      <b>Modelled on:</b>
      {profile.modelledOn} The structure is the agent’s; the words are ours, without its own long system prompt.
    </p>
    <p><b>Approximate:</b> {profile.approximate}</p>
  </div>

  <label class="field">
    System prompt
    <textarea
      rows="3"
      value={settings.systemPrompt ?? DEFAULT_SYSTEM_PROMPT}
      oninput={({ currentTarget: { value } }) =>
        workspace.configure({ systemPrompt: value === DEFAULT_SYSTEM_PROMPT ? null : value })}></textarea>
  </label>
  {#if settings.systemPrompt !== null}
    <p>
      <button class="link" onclick={() => workspace.configure({ systemPrompt: null })}>
        Restore the default prompt
      </button>
    </p>
  {/if}

  <div class="row numbers">
    <NumberField
      label="Window, in tokens"
      value={settings.window}
      fallback={scales.model.window ?? DEFAULT_WINDOW}
      onchange={(window) => workspace.configure({ window })}
    />
    <NumberField
      label="Catalog budget, in {profile.limit?.unit ?? 'tokens'}"
      value={settings.catalogBudget}
      fallback={catalogBudget({ settings: { ...settings, catalogBudget: null }, window: scales.window })}
      onchange={(budget) => workspace.configure({ catalogBudget: budget })}
    />
    <NumberField
      label="Requests in one turn"
      value={settings.maxRequests}
      fallback={DEFAULT_SETTINGS.maxRequests}
      onchange={(most) => workspace.configure({ maxRequests: most ?? DEFAULT_SETTINGS.maxRequests })}
    />
  </div>

  <label class="row">
    <input
      type="checkbox"
      checked={settings.instruction === 'eager'}
      onchange={({ currentTarget }) =>
        workspace.configure({ instruction: currentTarget.checked ? 'eager' : 'neutral' })}
    />
    Tell the model to load a skill on even a 1% chance that it applies
  </label>

  {#if settings.profile === 'claude-code'}
    <div class="field">
      <h3>Most used</h3>
      <p class="soft">
        These keep their descriptions longest. The rest lose theirs from the end of the list.
      </p>
      <SkillOrder
        add="Add a most-used skill"
        paths={settings.mostUsed}
        onchange={(mostUsed) => workspace.configure({ mostUsed })}
      />
    </div>
  {/if}

  {#snippet footer()}<button class="button primary" onclick={onclose}>Done</button>{/snippet}
</Dialog>

<style>
  .numbers {
    align-items: end;
  }
</style>
