<script lang="ts">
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
    const [{ id }, { challengers }] = [skill, form];
    const rest = challengers.toSpliced(index, 1);
    form.setChallengers(rest.length > 0 ? rest : [UNCHANGED]);
    const run = (): void => form.setChallengers([...challengers], id);
    notices.show({ text: `Removed ${letter(index + 1)}.`, action: { label: 'Undo', run } });
  }
</script>

<div class="variants stack">
  {#if namesOnly}
    <div class="callout warn row wrap">
      <p>{namesOnlyText(PROFILES[workspace.settings.profile])}</p>
      {#if !renames}<button class="button" onclick={varyName}>Vary the name</button>{/if}
    </div>
  {/if}
  <div class="field">
    <div class="row">
      <b>A</b><span class="soft">current</span><DescriptionTokens text={skill.description ?? ''} />
    </div>
    <textarea
      class="mono current"
      readonly
      aria-label="Description A"
      placeholder="It has no description."
      value={skill.description}></textarea>
  </div>
  {#each form.challengers as variant, index (index)}
    <VariantEditor
      {skill}
      {variant}
      label={letter(index + 1)}
      onchange={(changed) => form.setChallengers(form.challengers.with(index, changed))}
      onremove={() => remove(index)}
    />
  {/each}
  <div class="row wrap">
    <button
      class="button"
      disabled={full}
      onclick={() => form.setChallengers([...form.challengers, UNCHANGED])}
    >
      Add a variant
    </button>
    {#if assistant.task === 'suggest'}
      <button class="button" onclick={() => assistant.stop()}>Stop suggesting</button>
    {:else}
      <button
        class="button"
        disabled={full || namesOnly || runner.busy || assistant.task !== null}
        onclick={() => (suggesting = true)}
      >
        Suggest one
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
