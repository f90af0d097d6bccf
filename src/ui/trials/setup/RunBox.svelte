<script lang="ts">
  import common from '#messages/common';
  import m from '#messages/trials';
  import { slotCount } from '../../../experiments/engine/experiment';
  import { cautionsAbout, obstacleTo } from '../../../experiments/picks/cautions';
  import { firstModel, strayPrompts } from '../../../experiments/picks/experiment';
  import { MOST_REPEATS } from '../../../experiments/limits';
  import { abilitiesOf } from '../../../models/abilities';
  import { describeCaution, describeObstacle } from '../../../wording/trials';
  import { awaited } from '../../kit/awaited.svelte';
  import CapField from '../../kit/CapField.svelte';
  import { describeForecast } from '../../kit/cost';

  import RunButton from '../../kit/RunButton.svelte';
  import { useTrials } from '../../state/trials/trials';

  const { form, sets, runner, history } = useTrials();

  const whole = $derived(form.whole());
  const experiment = $derived(form.focused(whole));
  const isFree = $derived(abilitiesOf(firstModel(whole)).picksAtOnce);
  const obstacle = $derived(obstacleTo(experiment));
  const forecast = awaited(async () => (isFree || runner.busy ? null : runner.quote(experiment)));
  const cap = $derived(forecast.value?.cap ?? null);
  const cautions = $derived(
    obstacle ? [] : cautionsAbout({ ...experiment, cap }, strayPrompts(whole, sets.prompts), forecast.value),
  );
  const { cases, arms, kind } = $derived(experiment);
  const detail = $derived(
    isFree
      ? m.run.free({ count: slotCount(experiment) })
      : forecast.value
        ? describeForecast(forecast.value)
        : '…',
  );
</script>

<div class="box field">
  {#each cautions as caution, at (at)}<p class="callout warn small">{describeCaution(caution)}</p>{/each}
  {#if obstacle && !sets.busy}<p class="callout small">{describeObstacle(obstacle)}</p>{/if}
  {#if cases.length < whole.cases.length}
    <p class="soft small">
      {m.run.sample()}
      <button class="link" onclick={() => (form.allPrompts = true)}>
        {m.run.useAll({ count: whole.cases.length })}
      </button>
    </p>
  {:else if form.allPrompts && form.tested && !isFree}
    <p class="soft small">
      <button class="link" onclick={() => (form.allPrompts = false)}>{m.run.useSample()}</button>
    </p>
  {/if}
  <div class="row wrap sum">
    <span>
      {common.prompts({ count: cases.length })} × {(kind === 'growth' ? m.run.sizes : m.run.variants)({
        count: arms.length,
      })} ×
    </span>
    <select aria-label={m.run.repeatsLabel()} bind:value={form.repeats}>
      {#each { length: MOST_REPEATS }, index (index)}<option value={index + 1}>
          {m.run.repeats({ count: index + 1 })}
        </option>{/each}
    </select>
    {#if cap}<CapField {cap} onchange={(typed) => runner.setCap(typed)} />{/if}
    {#if !obstacle && !sets.busy && !runner.busy}
      <button class="link small" onclick={async () => (history.leaving = await form.freeze())}>
        {m.runElsewhere()}
      </button>
    {/if}
  </div>
  <div class="run">
    <RunButton
      {runner}
      label={m.run.label()}
      name="trials"
      {detail}
      disabled={obstacle !== null || sets.busy}
      onrun={() => history.run()}
    />
  </div>
</div>

<style>
  .box {
    gap: 0.5rem;
    margin-top: auto;
    padding: 0.7rem 1.1rem 1rem;
    border-top: 1px solid var(--line);
    background: var(--panel);
  }
  @media (height >= 700px) {
    .box {
      position: sticky;
      bottom: 0;
    }
  }
  /* On a short screen there is room to keep only the button in view. */
  @media (height < 700px) {
    .box {
      display: contents;
    }
    .box > * {
      margin: 0 1.1rem 0.5rem;
    }
    .run {
      position: sticky;
      bottom: 0.5rem;
      flex: none;
      box-shadow: 0 0 0 0.5rem var(--panel);
    }
  }
  .callout {
    padding: 0.4rem 0.7rem;
  }
  .sum {
    gap: 0.3rem 0.4rem;
  }
  .sum :global(:is(select, input)) {
    padding: 0.15rem 0.3rem;
    color: var(--ink);
  }
  .run {
    display: grid;
  }
</style>
