<!-- One plain line for a step of a run, for someone who has never seen one. -->
<script lang="ts">
  import m from '#messages/narration';
  import type { RunEvent } from '../../agent/events';

  const { event }: { event: RunEvent } = $props();

  const line = $derived.by(() => {
    switch (event.type) {
      case 'prompt':
        return m.prompt();
      case 'load':
        return m.load(event);
      case 'read':
        return m.read(event);
      case 'reply':
        return m.reply();
      case 'result':
        if (event.detail.kind === 'script') return m.script();
        return event.detail.kind === 'fork' ? m.fork() : m.tool();
      default:
        return m.room();
    }
  });
</script>

{line}
