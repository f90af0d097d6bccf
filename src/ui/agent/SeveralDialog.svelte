<!-- Several skills at once: which are always loaded, which wins, and where they disagree. -->
<script lang="ts">
  import { onDestroy } from 'svelte';
  import { judgeConflicts } from '../../agent/conflicts';
  import { abilitiesOf } from '../../models/abilities';
  import type { Failure } from '../../models/model';
  import { withRetries } from '../../models/retry';
  import { failureText } from '../../wording/failure';
  import { modelName } from '../kit/author';
  import Dialog from '../kit/Dialog.svelte';
  import Markdown from '../kit/Markdown.svelte';
  import { useApp, useDesk } from '../state/app.svelte';
  import SkillOrder from './SkillOrder.svelte';

  const { onclose }: { onclose: () => void } = $props();
  const { connection } = useApp();
  const { workspace, analysis } = useDesk();
  const abort = new AbortController();
  onDestroy(() => abort.abort());

  const model = $derived(connection.model);
  const pair = $state(
    [0, 1].map((index) => workspace.settings.priority[index] ?? analysis.enabled[index]?.id ?? ''),
  );
  let judged: Promise<string | Failure> | null = $state.raw(null);

  function listConflicts(): void {
    judged = judgeConflicts(
      withRetries(model),
      pair.flatMap((id) => analysis.skill(id) ?? []),
      abort.signal,
    );
  }
</script>

<Dialog title="Several skills" {onclose}>
  <div class="field">
    <h3>Pinned</h3>
    <p class="soft">Their bodies go in the system prompt, in this order. The rest load on demand.</p>
    <SkillOrder
      add="Pin a skill"
      ids={workspace.settings.pinned}
      onchange={(pinned) => workspace.configure({ pinned, loading: 'pinned' })}
    />
  </div>
  <div class="field">
    <h3>Priority</h3>
    <p class="soft">The system prompt says that the first of these wins a conflict.</p>
    <SkillOrder
      add="Give a skill priority"
      ids={workspace.settings.priority}
      onchange={(priority) => workspace.configure({ priority })}
    />
  </div>
  <div class="field">
    <h3>Conflicts</h3>
    <div class="row wrap">
      {#each ['First skill', 'Second skill'] as label, index (label)}
        <select class="grow" aria-label={label} bind:value={pair[index]} onchange={() => (judged = null)}>
          {#each analysis.enabled as { id, name } (id)}<option value={id}>{name}</option>{/each}
        </select>
      {/each}
      <button
        class="button"
        disabled={!abilitiesOf(model.info).writesAnswers || pair[0] === pair[1]}
        onclick={listConflicts}
      >
        List conflicts
      </button>
    </div>
    {#if !abilitiesOf(model.info).writesAnswers}<p class="soft">
        Connect a language model, and it can list the rules on which two bodies disagree.
      </p>{/if}
    {#if judged}
      {#await judged}
        <p class="soft" role="status">Asking {modelName(model.info.id)}…</p>
      {:then verdict}
        {#if typeof verdict === 'string'}
          <div class="callout stack" data-testid="conflicts">
            <p><span class="tag warn">model-judged</span> by {modelName(model.info.id)}</p>
            <Markdown text={verdict} />
          </div>
        {:else}
          <p class="callout bad" role="alert">{failureText(verdict)}</p>
        {/if}
      {/await}
    {/if}
  </div>
  {#snippet footer()}<button class="button primary" onclick={onclose}>Done</button>{/snippet}
</Dialog>
