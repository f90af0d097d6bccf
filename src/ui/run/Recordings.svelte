<!-- The runs that ship with the samples: all of them as menu items, or those of one prompt as links. -->
<script lang="ts">
  import m from '#messages/conversation';
  import type { Run } from '../../agent/events';
  import { modelOf, promptsOf } from '../../agent/log';
  import { useDesk } from '../state/app.svelte';
  import { loadRecordings, recordedPrompt } from '../state/recordings';
  import { authorOf } from '../kit/author';

  import MenuItem from '../kit/MenuItem.svelte';
  import { messageOf } from '../state/notices.svelte';

  const { prompt }: { prompt?: string } = $props();
  const { chat } = useDesk();

  const promptOf = ({ events }: Run): string | undefined => promptsOf(events)[0];

  function kindOf({ events }: Run): string {
    const model = modelOf(events);
    return model?.kind === 'scripted'
      ? m.recordings.scripted()
      : m.recordings.recorded({ model: authorOf(model) });
  }
</script>

{#snippet flaw(run: Run)}
  {#if run.flaw}<span class="tag warn">{m.recordings.flawed()}</span>{/if}
{/snippet}

{#await loadRecordings() then { runs }}
  {#if prompt === undefined}
    {#each new Set(runs.map(kindOf)) as kind (kind)}
      <div role="group" aria-label={kind}>
        <p class="kind soft small" aria-hidden="true">{kind}</p>
        {#each runs.filter((run) => kindOf(run) === kind) as run (run.id)}
          <MenuItem onclick={() => chat.play(run)}>
            <span lang="en">{promptOf(run)}</span>{@render flaw(run)}
          </MenuItem>
        {/each}
      </div>
    {/each}
  {:else}
    {#each runs.filter((run) => promptOf(run) === recordedPrompt(prompt)) as run (run.id)}
      <p>
        <button class="link" onclick={() => chat.play(run)}>{kindOf(run)}</button>{@render flaw(run)}
      </p>
    {/each}
  {/if}
{:catch error}
  <p class="soft">{messageOf(error)}</p>
{/await}

<style>
  .tag {
    margin-left: 0.5rem;
  }
  .kind {
    padding: 0.4rem 0.7rem 0.2rem;
    font-weight: 600;
  }
  div + div {
    margin-top: 0.35rem;
    border-top: 1px solid var(--line);
  }
</style>
