<script lang="ts">
  import type { Skill } from '../../../skills/skill';
  import { MOST_VARIANTS } from '../../../experiments/limits';
  import { letter } from '../../../experiments/wording';
  import { useDesk } from '../../state/app.svelte';
  import { Runner } from '../runner.svelte';
  import { Assistant } from './assistant.svelte';
  import DescriptionTokens from './DescriptionTokens.svelte';
  import { Setup } from './setup.svelte';
  import SuggestDialog from './SuggestDialog.svelte';
  import VariantEditor from './VariantEditor.svelte';

  const { skill }: { skill: Skill } = $props();
  const desk = useDesk();
  const [setup, assistant, runner] = [desk.part(Setup), desk.part(Assistant), desk.part(Runner)];

  let suggesting = $state(false);
  const full = $derived(setup.challengers.length >= MOST_VARIANTS - 1);

  function remove(index: number): void {
    const [{ path }, { challengers }] = [skill, setup];
    const rest = challengers.toSpliced(index, 1);
    setup.setChallengers(rest.length > 0 ? rest : [{ edits: [] }]);
    const run = (): void => setup.setChallengers([...challengers], path);
    desk.app.notices.show({ text: `Removed ${letter(index + 1)}.`, action: { label: 'Undo', run } });
  }
</script>

<div class="variants stack">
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
  {#each setup.challengers as variant, index (index)}
    <VariantEditor
      {skill}
      {variant}
      label={letter(index + 1)}
      onchange={(changed) => setup.setChallengers(setup.challengers.with(index, changed))}
      onremove={() => remove(index)}
    />
  {/each}
  <div class="row wrap">
    <button
      class="button"
      disabled={full}
      onclick={() => setup.setChallengers([...setup.challengers, { edits: [] }])}
    >
      Add a variant
    </button>
    {#if assistant.task === 'suggest'}
      <button class="button" onclick={() => assistant.stop()}>Stop suggesting</button>
    {:else}
      <button
        class="button"
        disabled={full || runner.busy || assistant.task !== null}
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
