<script lang="ts">
  import { useDesk } from '../state/app.svelte';

  const { timeline } = useDesk();
</script>

{#if timeline.stops.length > 1}
  <div class="row soft" role="group" aria-label="Step through the run">
    <button
      class="button quiet"
      aria-label="Previous step"
      disabled={timeline.stepNumber <= 1}
      onclick={() => timeline.step(-1)}
    >
      ‹
    </button>
    <span aria-live="polite" data-testid="step">step {timeline.stepNumber} of {timeline.stops.length}</span>
    <button
      class="button quiet"
      aria-label="Next step"
      disabled={timeline.stepNumber === timeline.stops.length}
      onclick={() => timeline.step(1)}
    >
      ›
    </button>
  </div>
{/if}

<style>
  div {
    gap: 0;
    margin-right: -0.5rem;
    white-space: nowrap;
  }
</style>
