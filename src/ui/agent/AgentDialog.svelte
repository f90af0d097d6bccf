<script lang="ts">
  import { catalogBudget, sendsNamesOnly } from '../../context/catalog';
  import { PROFILES } from '../../context/profiles';
  import { DEFAULT_SETTINGS, DEFAULT_SYSTEM_PROMPT, DEFAULT_WINDOW } from '../../context/settings';
  import { ABOUT, checkedText, namesOnlyText, ownText } from '../../wording/profile';
  import Dialog from '../kit/Dialog.svelte';
  import { useDesk } from '../state/app.svelte';
  import NumberField from './NumberField.svelte';
  import SkillOrder from './SkillOrder.svelte';

  const { onclose }: { onclose: () => void } = $props();
  const { workspace, scales } = useDesk();
  const settings = $derived(workspace.settings);
  const profile = $derived(PROFILES[settings.profile]);
  const own = $derived(ownText(profile, sendsNamesOnly(settings)));
  const PLACES = {
    system: 'The catalog goes in the system prompt.',
    developer: 'The catalog goes in a developer message.',
    reminder: 'The catalog goes in the first user message.',
  };
</script>

<Dialog title="Agent: {profile.name}" {onclose}>
  <div class="callout stack">
    <p>
      {PLACES[profile.place]}
      {#if profile.loader}The model loads a skill with <code>{profile.loader.tool}</code>.{:else}The model
        loads a skill by reading its file.{/if}
      {ABOUT[settings.profile].catalog}
    </p>
    <p>
      <b>{checkedText(settings.profile)}</b> The structure is the agent’s; the words are ours. {ABOUT[
        settings.profile
      ].approximate}
    </p>
    {#if own}<p data-testid="agent-own">{own}</p>{/if}
  </div>

  {#if profile.namesOnly}
    <div>
      <label class="row">
        <input
          type="checkbox"
          checked={settings.descriptions}
          onchange={({ currentTarget }) => workspace.configure({ descriptions: currentTarget.checked })}
        />
        Send descriptions too
      </label>
      <p class="soft small">
        {#if !settings.descriptions}{namesOnlyText(profile)}{/if}
        Its users switch them on with <code>{profile.namesOnly.unless}</code>.
      </p>
    </div>
  {/if}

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

  {#if profile.limit?.ranksByUse}
    <div class="field">
      <h3>Most used</h3>
      <p class="soft">
        These keep their descriptions longest. The rest lose theirs from the end of the list.
      </p>
      <SkillOrder
        add="Add a most-used skill"
        ids={settings.mostUsed}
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
