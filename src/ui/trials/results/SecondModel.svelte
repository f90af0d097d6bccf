<!-- The offer to run the same trials on the model that is now connected. -->
<script lang="ts">
  import m from '#messages/trials';
  import { armsOn, withModel, type PickExperiment } from '../../../experiments/picks/experiment';
  import { abilitiesOf } from '../../../models/abilities';
  import { modelName } from '../../kit/author';
  import { awaited } from '../../kit/awaited.svelte';
  import { describeForecast } from '../../kit/cost';
  import { useApp } from '../../state/app.svelte';
  import { useTrials } from '../../state/trials/trials';

  const { experiment }: { experiment: PickExperiment } = $props();
  const { connection } = useApp();
  const { runner, history } = useTrials();

  const model = $derived(connection.model.info);
  const isNew = $derived(!abilitiesOf(model).picksAtOnce && armsOn(experiment, model).length === 0);
  const extended = $derived(isNew && !runner.busy ? { ...withModel(experiment, model), cap: null } : null);
  const forecast = awaited(async () => extended && runner.quote(extended, [model]));

  function run(planned: PickExperiment): void {
    void history.run(() => planned, [model]);
  }
</script>

{#if extended && forecast.value}
  <p class="row wrap">
    <button class="button" onclick={() => run(extended)}>
      {m.results.runOnToo({ model: modelName(model.id) })}
    </button>
    <span class="soft small">{describeForecast(forecast.value)}</span>
  </p>
{/if}
