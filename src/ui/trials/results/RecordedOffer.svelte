<!-- A real model's trial of the samples, for a visitor with no key. -->
<script lang="ts">
  import { firstModel } from '../../../experiments/picks/experiment';
  import { awaited } from '../../kit/awaited.svelte';
  import { modelName } from '../../kit/author';
  import { day } from '../../../messages/format';
  import { useDesk } from '../../state/app.svelte';
  import { loadRecordings } from '../../state/recordings';
  import { useTrials } from '../../state/trials/trials';

  const { workspace } = useDesk();
  const { runner, history } = useTrials();

  const recordings = awaited(loadRecordings);
  const recorded = $derived(
    recordings.value?.pickExperiments.find(({ id }) => !workspace.pickExperiments.get(id)),
  );

  function open(): void {
    const experiment = recorded;
    if (!experiment?.skill || !recordings.value) return;
    runner.add(
      experiment,
      recordings.value.cells.filter(({ id }) => experiment.cells.includes(id)),
    );
    history.show(experiment);
  }
</script>

{#if recorded}
  <p>
    <button class="link" onclick={open}>
      See these run on {modelName(firstModel(recorded).id)}, recorded on {day(recorded.startedAt)}
    </button>
  </p>
{/if}
