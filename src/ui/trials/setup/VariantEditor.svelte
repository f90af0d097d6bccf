<script lang="ts">
  import m from '#messages/trials';
  import type { Skill } from '../../../skills/skill';
  import { DISCOVERY, unreadCopies } from '../../../context/discovery';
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
  const unread = $derived(unreadCopies(DISCOVERY[workspace.settings.profile], analysis.enabled));
  const siblings = $derived(analysis.enabled.filter((one) => one.id !== skill.id && !unread.has(one)));
  /** One that has since been switched off is shown too, because “Use” would write it. */
  const rivals = $derived(analysis.skills.filter(({ id }) => id !== skill.id && editOf(variant, id)));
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
    {#if variant.trainedOn}<span class="tag">{m.variants.modelWritten()}</span>{/if}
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
      <span class="clip">{m.variants.andRival({ name: rival.name })}</span>
      <DescriptionTokens text={descriptionOf(rival)} />
      <span class="grow"></span>
      <button
        class="button quiet"
        aria-label={m.variants.leaveRival({ name: rival.name })}
        onclick={() => onchange(withoutEdit(variant, rival.id))}
      >
        ✕
      </button>
    </div>
    {@render field(rival, m.variants.rivalDescription({ name: rival.name, letter }))}
  {/each}
  {#if choosingRival}
    <select
      aria-label={m.variants.rival()}
      {@attach (select) => select.focus()}
      onchange={({ currentTarget }) => addRival(currentTarget.value)}
    >
      <option value="" selected disabled>{m.variants.chooseRival()}</option>
      {#each siblings as { id, name } (id)}<option value={id}>{name}</option>{/each}
    </select>
  {/if}
</div>
