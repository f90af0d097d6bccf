<script lang="ts">
  import m from '#messages/conversation';
  import { useDesk } from '../state/app.svelte';

  const { timeline } = useDesk();
</script>

{#if timeline.stops.length > 1}
  <div class="row soft" role="group" aria-label={m.stepper.label()}>
    <button
      class="button quiet"
      aria-label={m.stepper.previous()}
      disabled={timeline.stepNumber <= 1}
      onclick={() => timeline.step(-1)}
    >
      ‹
    </button>
    <span aria-live="polite" data-testid="step">
      {m.stepper.place({ at: timeline.stepNumber, of: timeline.stops.length })}
    </span>
    <button
      class="button quiet"
      aria-label={m.stepper.next()}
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
