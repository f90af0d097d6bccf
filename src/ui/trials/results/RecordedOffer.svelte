<!-- A real model's trial of the samples, for a visitor with no key. -->
<script lang="ts">
  import m from '#messages/trials';
  import { firstModel } from '../../../experiments/picks/experiment';
  import { awaited } from '../../kit/awaited.svelte';
  import { modelName } from '../../kit/author';
  import { day } from '../../../messages/format';
  import { useDesk } from '../../state/app.svelte';
  import { isForeignRecording, loadRecordings } from '../../state/recordings';
  import { useTrials } from '../../state/trials/trials';

  const { workspace } = useDesk();
  const { runner, history } = useTrials();

  const recordings = awaited(loadRecordings);
  const recorded = $derived(
    recordings.value?.pickExperiments.find(({ id }) => !workspace.pickExperiments.get(id)),
  );

  const offer = $derived(
    recorded && isForeignRecording(recorded, workspace.skills.all) ? m.foreignOffer : m.recordedOffer,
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
      {offer({ model: modelName(firstModel(recorded).id), date: day(recorded.startedAt) })}
    </button>
  </p>
{/if}
