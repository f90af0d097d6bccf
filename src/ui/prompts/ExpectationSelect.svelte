<script lang="ts">
  import m from '#messages/prompts-panel';
  import { describeExpectation } from '../../experiments/prompts/expectation';
  import type { Setting } from '../../experiments/prompts/labels';
  import type { Expectation } from '../../experiments/prompts/prompt';
  import { expectationName } from '../../wording/trials';

  interface Props {
    label: string;
    value: Expectation;
    setting: Setting;
    onchange: (value: Expectation) => void;
  }
  const { label, value, setting, onchange }: Props = $props();

  /** A long list in every row would be slow to draw, so each fills when it is reached. */
  let reached = $state(false);

  const choices = $derived.by(() => {
    const { skill, names } = setting;
    const about = skill || (value.kind !== 'none' && value.name);
    const all: Expectation[] = [
      ...(about ? (['skill', 'not'] as const).map((kind) => ({ kind, name: about })) : []),
      { kind: 'none' },
      ...(reached ? names.map((name) => ({ kind: 'skill', name }) as const) : []),
      value,
    ];
    return new Map(all.map((choice) => [describeExpectation(choice), choice]));
  });
</script>

<select
  aria-label={label}
  value={describeExpectation(value)}
  onfocus={() => (reached = true)}
  onpointerdown={() => (reached = true)}
  onchange={({ currentTarget }) => onchange(choices.get(currentTarget.value) ?? value)}
>
  {#each choices as [text, choice] (text)}
    <option value={text}>{choice.kind === 'not' ? m.anythingBut(choice) : expectationName(choice)}</option>
  {/each}
</select>

<style>
  select {
    width: min(15rem, 22cqi);
    min-width: 8rem;
    text-overflow: ellipsis;
  }
</style>
