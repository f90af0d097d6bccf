<!-- Run, which becomes Stop, which becomes Stop now. -->
<script lang="ts">
  import common from '#messages/common';
  import m from '#messages/runner';
  import type { Running } from './running';

  interface Props {
    runner: Pick<Running<never>, 'busy' | 'stopping' | 'stop'>;
    label: string;
    /** Under the label: what it will cost. */
    detail: string;
    /** Its test ids are `run-` and `stop-` before this. */
    name: string;
    disabled?: boolean;
    onrun: () => void;
  }
  const { runner, label, detail, name, disabled = false, onrun }: Props = $props();

  const [first, second] = $derived.by(() => {
    if (runner.stopping) return [m.stopNow(), m.dropsReplies()];
    return runner.busy ? [common.stop(), m.keepsReplies()] : [label, detail];
  });

  function onclick(event: MouseEvent): void {
    // The second click of a double click would undo what the first began.
    if (event.detail > 1) return;
    if (runner.busy) runner.stop();
    else onrun();
  }
</script>

<button
  type="button"
  class={['button run', !runner.busy && 'primary']}
  data-testid="{runner.busy ? 'stop' : 'run'}-{name}"
  disabled={disabled && !runner.busy}
  {onclick}
>
  <b>{first}</b>{#if second}<span class="small">{second}</span>{/if}
</button>

<style>
  .run {
    flex-direction: column;
    gap: 0;
    white-space: normal;
  }
</style>
