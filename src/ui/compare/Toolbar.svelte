<!-- The skill, the prompt, and the button that says what a run will cost. -->
<script lang="ts">
  import m from '#messages/compare';
  import CapField from '../kit/CapField.svelte';
  import { describeForecast } from '../kit/cost';
  import RunButton from '../kit/RunButton.svelte';
  import { useApp } from '../state/app.svelte';
  import ColumnsMenu from './ColumnsMenu.svelte';
  import { useComparer } from '../state/compare/comparer.svelte';
  import type { Outlook } from '../state/compare/outlook.svelte';

  let { outlook, odds = $bindable() }: { outlook: Outlook; odds: boolean } = $props();
  const { connection } = useApp();
  const comparer = useComparer();
  const { runner } = comparer;
  const { plan, skills, canAnswer } = $derived(comparer);
  const REPEATS = [1, 2, 3, 5, 10, 20];

  const repeats = $derived(
    [...REPEATS.filter((count) => count !== plan.repeats), plan.repeats].sort((a, b) => a - b),
  );
  /** Another copy may have the name of a skill that cannot be compared, and must not be taken for it. */
  const absent = $derived(skills.some(({ name }) => name === comparer.name) ? '' : comparer.name);
  const cost = $derived(outlook.forecast ? describeForecast(outlook.forecast) : m.toolbar.counting());

  function onrun(): void {
    if (!canAnswer) connection.open = true;
    else if (!comparer.obstacle) void comparer.start();
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    onrun();
  }
</script>

<div class="toolbar row wrap">
  <select
    class="skill"
    aria-label={m.toolbar.skill()}
    disabled={runner.busy}
    value={plan.skill}
    onchange={({ currentTarget }) => comparer.setSkill(currentTarget.value)}
  >
    {#if !comparer.skill}<option value={plan.skill}>{absent || m.toolbar.chooseSkill()}</option>{/if}
    {#each comparer.labels as [id, label] (id)}<option value={id}>{label}</option>{/each}
  </select>
  <div class="views row" role="group" aria-label={m.toolbar.views()}>
    <button
      class="button quiet"
      data-testid="open-answers"
      aria-pressed={!odds}
      onclick={() => (odds = false)}
    >
      {m.toolbar.answers()}
    </button>
    <button class="button quiet" data-testid="open-odds" aria-pressed={odds} onclick={() => (odds = true)}>
      {m.toolbar.odds()}
    </button>
  </div>
  <textarea
    aria-label={m.toolbar.prompt()}
    placeholder={m.toolbar.promptHint()}
    rows="1"
    lang={comparer.foreign && comparer.outdated !== 'prompt' ? 'en' : undefined}
    readonly={runner.busy}
    value={plan.prompt}
    oninput={({ currentTarget }) => comparer.change({ prompt: currentTarget.value })}
    {onkeydown}></textarea>
  <div class="row wrap">
    {#if !comparer.studying}<ColumnsMenu />{/if}
    {#if canAnswer && !odds}
      <select
        class="repeats"
        aria-label={m.toolbar.repeats()}
        disabled={runner.busy}
        value={plan.repeats}
        onchange={({ currentTarget }) => comparer.change({ repeats: Number(currentTarget.value) })}
      >
        {#each repeats as count (count)}<option value={count}>
            {m.toolbar.repeatCount({ count })}
          </option>{/each}
      </select>
    {/if}
    {#if outlook.cap && !runner.busy}<CapField
        cap={outlook.cap}
        onchange={(cap) => runner.setCap(cap)}
      />{/if}
    {#if canAnswer || runner.busy}
      <RunButton
        {runner}
        name="compare"
        label={m.toolbar.run()}
        detail={cost}
        disabled={comparer.obstacle !== null}
        {onrun}
      />
    {:else}
      <button class="button" data-testid="run-compare" onclick={onrun}>{m.toolbar.connect()}</button>
    {/if}
  </div>
</div>

<style>
  .toolbar {
    padding: 0.75rem 0.9rem;
    border: 1px solid var(--line);
    border-radius: 10px;
    background: var(--panel);
  }
  /* The same caret as the menus beside them. */
  select {
    padding-right: 1.8rem;
    background: conic-gradient(from -40deg at bottom, currentColor 80deg, transparent 0) right 0.8rem center /
      8px 5px no-repeat var(--panel);
    appearance: none;
    field-sizing: content;
  }
  .skill {
    max-width: 14rem;
    padding-left: 0.2rem;
    border-color: transparent;
    font-weight: 600;
  }
  .views {
    gap: 0.1rem;
  }
  .views button {
    padding: 0.38rem 0.7rem;
  }
  .views [aria-pressed='true'] {
    background: var(--hover);
    color: var(--ink);
  }
  .repeats {
    padding-left: 0.85rem;
    border-color: var(--line);
    font-weight: 500;
  }
  textarea {
    flex: 1 1 22rem;
    max-height: 7rem;
    padding: 0.55rem 0.9rem;
    border-color: transparent;
    border-radius: 9px;
    background: var(--talk-tint);
    resize: none;
    field-sizing: content;
  }
  @media (height < 600px) {
    .toolbar {
      gap: 0.4rem;
      padding: 0.4rem 0.5rem;
    }
  }
</style>
