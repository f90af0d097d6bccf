<script lang="ts">
  import common from '#messages/common';
  import m from '#messages/trials';
  import type { Skill } from '../../../skills/skill';
  import { sendsNamesOnly } from '../../../context/catalog';
  import { PROFILES } from '../../../context/profiles';
  import { MOST_VARIANTS } from '../../../experiments/picks/experiment';
  import { editOf, UNCHANGED, withEdit } from '../../../experiments/picks/variant';
  import { namesOnlyText } from '../../../wording/profile';
  import { letter } from '../../../wording/trials';
  import { useApp, useDesk } from '../../state/app.svelte';
  import { useTrials } from '../../state/trials/trials';
  import DescriptionTokens from './DescriptionTokens.svelte';
  import SuggestDialog from './SuggestDialog.svelte';
  import VariantEditor from './VariantEditor.svelte';

  const { skill }: { skill: Skill } = $props();
  const { notices } = useApp();
  const { workspace } = useDesk();
  const { form, assistant, runner } = useTrials();

  let suggesting = $state(false);
  const full = $derived(form.challengers.length >= MOST_VARIANTS - 1);
  const namesOnly = $derived(sendsNamesOnly({ ...workspace.settings, loading: 'on-demand' }));
  const renames = $derived(form.challengers.some((variant) => editOf(variant, skill.id)?.name !== undefined));

  function varyName(): void {
    const [first = UNCHANGED, ...rest] = form.challengers;
    form.setChallengers([withEdit(first, { skill: skill.id, name: skill.name }), ...rest]);
  }

  function remove(index: number): void {
    notices.show({
      text: m.variants.removed({ letter: letter(index + 1) }),
      action: { label: common.undo(), run: form.removeChallenger(index) },
    });
  }
</script>

<div class="variants stack">
  {#if namesOnly}
    <div class="callout warn row wrap">
      <p>{namesOnlyText(PROFILES[workspace.settings.profile])}</p>
      {#if !renames}<button class="button" onclick={varyName}>{m.variants.varyName()}</button>{/if}
    </div>
  {/if}
  <div class="field">
    <div class="row">
      <b>A</b><span class="soft">{m.variants.current()}</span><DescriptionTokens
        text={skill.description ?? ''}
      />
    </div>
    <textarea
      class="mono current"
      readonly
      aria-label={m.variants.description({ letter: letter(0) })}
      placeholder={m.variants.noDescription()}
      value={skill.description}></textarea>
  </div>
  {#each form.challengers as variant, index (index)}
    <VariantEditor
      {skill}
      {variant}
      letter={letter(index + 1)}
      onchange={(changed) => form.setChallengers(form.challengers.with(index, changed))}
      onremove={() => remove(index)}
    />
  {/each}
  <div class="row wrap">
    <button
      class="button"
      disabled={full || assistant.task === 'suggest'}
      onclick={() => form.setChallengers([...form.challengers, UNCHANGED])}
    >
      {m.variants.add()}
    </button>
    {#if assistant.task === 'suggest'}
      <button class="button" onclick={() => assistant.stop()}>{m.variants.stopSuggesting()}</button>
    {:else}
      <button
        class="button"
        disabled={!assistant.hasRoomFor(skill) || namesOnly || runner.busy || assistant.task !== null}
        onclick={() => (suggesting = true)}
      >
        {m.variants.suggest()}
      </button>
    {/if}
  </div>
</div>

{#if suggesting}<SuggestDialog {skill} onclose={() => (suggesting = false)} />{/if}

<style>
  .variants {
    padding: 0.9rem 1.1rem;
  }
  .current {
    padding: 0.6rem 0.8rem;
    border: 1px solid var(--line);
    border-radius: 8px;
    max-height: 8rem;
    resize: none;
    field-sizing: content;
  }
</style>
