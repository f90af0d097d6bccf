<!-- A real model's trial of the samples, for a visitor with no key. -->
<script lang="ts">
  import { loadRecordings } from '../../state/recordings';
  import { awaited } from '../../kit/awaited.svelte';
  import { day } from '../../kit/format';
  import { useDesk } from '../../state/app.svelte';
  import { Runner } from '../runner.svelte';
  import { Setup } from '../setup/setup.svelte';

  const desk = useDesk();
  const { workspace } = desk;

  const recordings = awaited(loadRecordings);
  const batch = $derived(recordings.value?.batches.find(({ id }) => !workspace.batches.get(id)));

  function open(): void {
    if (!batch?.skill || !recordings.value) return;
    const setup = desk.part(Setup);
    setup.choose(batch.skill);
    if (!workspace.trialDrafts.get(batch.skill)) setup.setChallengers(batch.variants.slice(1), batch.skill);
    const trials = recordings.value.trials.filter((trial) => trial.batch === batch.id);
    desk.part(Runner).add({ ...batch, recorded: 'sample' }, trials);
  }
</script>

{#if batch}
  <p>
    <button class="link" onclick={open}>
      See these run on {batch.model.id}, recorded on {day(batch.startedAt)}
    </button>
  </p>
{/if}
