<script lang="ts">
  import m from '#messages/trials';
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
    letter: string;
    onchange: (variant: Variant) => void;
    onremove: () => void;
  }
  const { skill, variant, letter, onchange, onremove }: Props = $props();
  const { analysis, workspace } = useDesk();
  const { form } = useTrials();

  let choosingRival = $state(false);

  const descriptionOf = (one: Skill): string => editOf(variant, one.id)?.description ?? one.description ?? '';
  const name = $derived(editOf(variant, skill.id)?.name);
  const labelOf = ({ id, name }: Skill): string => form.labels.get(id) ?? name;
  const siblings = $derived(
    form.skills.filter(({ id }) => id !== skill.id && workspace.skills.get(id)?.enabled),
  );
  const sent = $derived(form.asSent(variant));
  const rivals = $derived(analysis.skills.filter(({ id }) => id !== skill.id && editOf(variant, id)));
  const usable = $derived(
    ![undefined, '', skill.name].includes(name) ||
      [skill, ...rivals.filter(({ id }) => editOf(sent, id))].some(
        (one) => ![one.description, ''].includes(descriptionOf(one).trim()),
      ),
  );

  const rename = (name?: string): void => onchange(withEdit(variant, { skill: skill.id, name }));

  function addRival(id: string): void {
    onchange(withEdit(variant, { skill: id }));
    choosingRival = false;
  }
</script>

{#snippet field(one: Skill, fieldLabel: string, testid?: string)}
  <DiffField
    placeholder={m.variants.placeholder()}
    label={fieldLabel}
    {testid}
    original={one.description ?? ''}
    value={descriptionOf(one)}
    oninput={(description) => onchange(withEdit(variant, { skill: one.id, description }))}
  />
{/snippet}

<div class="field">
  <div class="row">
    <b>{letter}</b>
    <DescriptionTokens text={descriptionOf(skill)} />
    {#if variant.trainedOn}<span class="tag">{m.variants.suggested()}</span>{/if}
    <span class="grow"></span>
    <button class="button" disabled={!usable} onclick={() => form.use(variant, letter)}>
      {m.variants.use({ letter })}
    </button>
    <Menu label="⋯" caret={false} class="button quiet" aria-label={m.variants.more({ letter })}>
      <MenuItem onclick={() => rename(name === undefined ? skill.name : undefined)}>
        {name === undefined ? m.variants.changeName() : m.variants.keepName()}
      </MenuItem>
      <MenuItem disabled={siblings.length === 0} onclick={() => (choosingRival = true)}>
        {m.variants.changeRival()}
      </MenuItem>
      <MenuItem onclick={onremove}>{m.variants.remove({ letter })}</MenuItem>
    </Menu>
  </div>
  {#if name !== undefined}
    <label class="row">
      <span class="soft">{m.variants.name({ letter })}</span>
      <input
        class="mono grow"
        value={name}
        oninput={({ currentTarget }) => rename(currentTarget.value.trim())}
      />
    </label>
  {/if}
  {@render field(skill, m.variants.description({ letter }), `variant-${letter.toLowerCase()}`)}
  {#each rivals as rival (rival.id)}
    <div class="row">
      <span class="clip">{m.variants.andRival({ name: labelOf(rival) })}</span>
      <DescriptionTokens text={descriptionOf(rival)} />
      <span class="grow"></span>
      <button
        class="button quiet"
        aria-label={m.variants.leaveRival({ name: labelOf(rival) })}
        onclick={() => onchange(withoutEdit(variant, rival.id))}
      >
        ✕
      </button>
    </div>
    {@render field(rival, m.variants.rivalDescription({ name: labelOf(rival), letter }))}
    {#if !editOf(sent, rival.id)}<p class="callout warn">{m.variants.unsent({ letter })}</p>{/if}
  {/each}
  {#if choosingRival}
    <select
      aria-label={m.variants.rival()}
      {@attach (select) => select.focus()}
      onchange={({ currentTarget }) => addRival(currentTarget.value)}
    >
      <option value="" selected disabled>{m.variants.chooseRival()}</option>
      {#each siblings as one (one.id)}<option value={one.id}>{labelOf(one)}</option>{/each}
    </select>
  {/if}
</div>
