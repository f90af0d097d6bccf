<script lang="ts">
  import type { Skill } from '../../../skills/skill';
  import { editOf, withEdit, withoutEdit, type Variant } from '../../../experiments/picks/variant';
  import DiffField from '../../kit/DiffField.svelte';
  import Menu from '../../kit/Menu.svelte';
  import MenuItem from '../../kit/MenuItem.svelte';
  import { useDesk } from '../../state/app.svelte';
  import { useTrials } from '../../state/trials/trials';
  import DescriptionTokens from './DescriptionTokens.svelte';

  interface Props {
    skill: Skill;
    variant: Variant;
    label: string;
    onchange: (variant: Variant) => void;
    onremove: () => void;
  }
  const { skill, variant, label, onchange, onremove }: Props = $props();
  const { analysis } = useDesk();
  const { form } = useTrials();

  let choosingRival = $state(false);

  const descriptionOf = (one: Skill): string => editOf(variant, one.id)?.description ?? one.description ?? '';
  const name = $derived(editOf(variant, skill.id)?.name);
  const siblings = $derived(analysis.enabled.filter(({ id }) => id !== skill.id));
  const rivals = $derived(siblings.filter(({ id }) => editOf(variant, id)));
  const usable = $derived(
    ![undefined, '', skill.name].includes(name) ||
      [skill, ...rivals].some((one) => ![one.description, ''].includes(descriptionOf(one).trim())),
  );

  const rename = (name?: string): void => onchange(withEdit(variant, { skill: skill.id, name }));

  function addRival(id: string): void {
    onchange(withEdit(variant, { skill: id }));
    choosingRival = false;
  }
</script>

{#snippet field(one: Skill, fieldLabel: string, testid?: string)}
  <DiffField
    placeholder="What it does, when to use it, and what it is not for."
    label={fieldLabel}
    {testid}
    original={one.description ?? ''}
    value={descriptionOf(one)}
    oninput={(description) => onchange(withEdit(variant, { skill: one.id, description }))}
  />
{/snippet}

<div class="field">
  <div class="row">
    <b>{label}</b>
    <DescriptionTokens text={descriptionOf(skill)} />
    {#if variant.trainedOn}<span class="tag">model-written</span>{/if}
    <span class="grow"></span>
    <button class="button" disabled={!usable} onclick={() => form.use(variant, label)}>Use {label}</button>
    <Menu label="⋯" caret={false} class="button quiet" aria-label="More for {label}">
      <MenuItem onclick={() => rename(name === undefined ? skill.name : undefined)}>
        {name === undefined ? 'Change the name too' : 'Keep the name'}
      </MenuItem>
      <MenuItem disabled={siblings.length === 0} onclick={() => (choosingRival = true)}>
        Change a competing skill too
      </MenuItem>
      <MenuItem onclick={onremove}>Remove {label}</MenuItem>
    </Menu>
  </div>
  {#if name !== undefined}
    <label class="row">
      <span class="soft">Name in {label}</span>
      <input
        class="mono grow"
        value={name}
        oninput={({ currentTarget }) => rename(currentTarget.value.trim())}
      />
    </label>
  {/if}
  {@render field(skill, `Description ${label}`, `variant-${label.toLowerCase()}`)}
  {#each rivals as rival (rival.id)}
    <div class="row">
      <span class="clip">and {rival.name}</span>
      <DescriptionTokens text={descriptionOf(rival)} />
      <span class="grow"></span>
      <button
        class="button quiet"
        aria-label="Leave {rival.name} as it is"
        onclick={() => onchange(withoutEdit(variant, rival.id))}
      >
        ✕
      </button>
    </div>
    {@render field(rival, `Description of ${rival.name} in ${label}`)}
  {/each}
  {#if choosingRival}
    <select
      aria-label="Competing skill"
      {@attach (select) => select.focus()}
      onchange={({ currentTarget }) => addRival(currentTarget.value)}
    >
      <option value="" selected disabled>Choose a skill…</option>
      {#each siblings as { id, name } (id)}<option value={id}>{name}</option>{/each}
    </select>
  {/if}
</div>
