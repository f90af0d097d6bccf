<script lang="ts">
  import agent from '#messages/agent';
  import m from '#messages/agent-dialogs';
  import { catalogBudget, sendsNamesOnly } from '../../context/catalog';
  import { PROFILES, type ProfileId } from '../../context/profiles';
  import {
    CHINESE_SYSTEM_PROMPT,
    DEFAULT_SETTINGS,
    DEFAULT_SYSTEM_PROMPT,
    DEFAULT_WINDOW,
  } from '../../context/settings';
  import { sentences } from '../../messages/format';
  import { checkedText, ownText, profileName } from '../../wording/profile';
  import Dialog from '../kit/Dialog.svelte';
  import Rich from '../kit/Rich.svelte';
  import { useDesk } from '../state/app.svelte';
  import { CATALOG_HABITS } from './catalog-habits';
  import NumberField from './NumberField.svelte';
  import SkillOrder from './SkillOrder.svelte';

  const { onclose }: { onclose: () => void } = $props();
  const { workspace, scales } = useDesk();
  const settings = $derived(workspace.settings);
  const profile = $derived(PROFILES[settings.profile]);
  const own = $derived(ownText(profile, sendsNamesOnly(settings)));
  /** Where a profile is only near its agent. */
  const APPROXIMATE: Record<ProfileId, () => string> = {
    standard: m.approximate.noBudget,
    'claude-code': m.approximate.claudeCode,
    codex: m.approximate.codex,
    'gemini-cli': m.approximate.noBudget,
    opencode: m.approximate.noBudget,
    copilot: m.approximate.copilot,
  };
</script>

<Dialog title={agent.agent({ name: profileName(settings.profile) })} {onclose}>
  <div class="callout stack">
    <p>{sentences(m.place[profile.place](), CATALOG_HABITS[settings.profile]())}</p>
    <details>
      <summary>{checkedText(settings.profile)}</summary>
      <p>
        {#if profile.loader}<Rich
            text={m.loadsByTool({ tool: profile.loader.tool })}
          />{:else}{m.loadsByReading()}{/if}
      </p>
      <p>{sentences(m.ourWords(), APPROXIMATE[settings.profile]())}</p>
      {#if own}<p data-testid="agent-own">{own}</p>{/if}
    </details>
  </div>

  {#if profile.namesOnly}
    <div>
      <label class="row">
        <input
          type="checkbox"
          checked={settings.descriptions}
          onchange={({ currentTarget }) => workspace.configure({ descriptions: currentTarget.checked })}
        />
        {m.descriptions()}
      </label>
      <p class="soft small">
        <Rich text={m.descriptionsSetting({ setting: profile.namesOnly.unless })} />
      </p>
    </div>
  {/if}

  <label class="field">
    {m.systemPrompt()}
    <textarea
      rows="3"
      lang={settings.systemPrompt === null ? 'en' : undefined}
      value={settings.systemPrompt ?? DEFAULT_SYSTEM_PROMPT}
      oninput={({ currentTarget: { value } }) =>
        workspace.configure({ systemPrompt: value === DEFAULT_SYSTEM_PROMPT ? null : value })}></textarea>
  </label>
  {const isDefault = $derived(settings.systemPrompt === null)}
  <p>
    <button
      class="link"
      onclick={() => workspace.configure({ systemPrompt: isDefault ? CHINESE_SYSTEM_PROMPT : null })}
    >
      {isDefault ? m.chinese() : m.restore()}
    </button>
  </p>

  <div class="row numbers">
    <NumberField
      label={m.window()}
      value={settings.window}
      fallback={scales.model.window ?? DEFAULT_WINDOW}
      onchange={(window) => workspace.configure({ window })}
    />
    <NumberField
      label={m.budget[profile.limit?.unit ?? 'tokens']()}
      value={settings.catalogBudget}
      fallback={catalogBudget({ settings: { ...settings, catalogBudget: null }, window: scales.window })}
      onchange={(budget) => workspace.configure({ catalogBudget: budget })}
    />
    <NumberField
      label={m.requests()}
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
    {m.eager()}
  </label>

  {#if profile.limit?.ranksByUse}
    <div class="field">
      <h3>{m.mostUsed.title()}</h3>
      <p class="soft">
        {m.mostUsed.about()}
      </p>
      <SkillOrder
        add={m.mostUsed.add()}
        ids={settings.mostUsed}
        onchange={(mostUsed) => workspace.configure({ mostUsed })}
      />
    </div>
  {/if}

  {#snippet footer()}<button class="button primary" onclick={onclose}>{m.done()}</button>{/snippet}
</Dialog>

<style>
  details p {
    margin-top: 0.5rem;
  }
  .numbers {
    align-items: end;
  }
</style>
