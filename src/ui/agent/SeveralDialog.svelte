<!-- Several skills at once: which are always loaded, which wins, and where they disagree. -->
<script lang="ts">
  import { onDestroy } from 'svelte';
  import m from '#messages/agent-dialogs';
  import { judgeConflicts } from '../../agent/conflicts';
  import { abilitiesOf } from '../../models/abilities';
  import type { Failure } from '../../models/model';
  import { withRetries } from '../../models/retry';
  import { failureText } from '../../wording/failure';
  import { modelName } from '../kit/author';
  import Dialog from '../kit/Dialog.svelte';
  import Markdown from '../kit/Markdown.svelte';
  import Rich from '../kit/Rich.svelte';
  import { useApp, useDesk } from '../state/app.svelte';
  import SkillOrder from './SkillOrder.svelte';

  const { onclose }: { onclose: () => void } = $props();
  const { connection } = useApp();
  const { workspace, analysis } = useDesk();
  const abort = new AbortController();
  onDestroy(() => abort.abort());

  const model = $derived(connection.model);
  const enabled = analysis.enabled.map(({ id }) => id);
  const likely = [
    ...new Set([...workspace.settings.priority.filter((id) => enabled.includes(id)), ...enabled]),
  ];
  const pair = $state([likely[0] ?? '', likely[1] ?? '']);
  let judged: Promise<string | Failure> | null = $state.raw(null);

  function listConflicts(): void {
    judged = judgeConflicts(
      withRetries(model),
      pair.flatMap((id) => analysis.skill(id) ?? []),
      abort.signal,
    );
  }
</script>

<Dialog title={m.several()} {onclose}>
  <div class="field">
    <h3>{m.pinned.title()}</h3>
    <p class="soft">{m.pinned.about()}</p>
    <SkillOrder
      add={m.pinned.add()}
      ids={workspace.settings.pinned}
      onchange={(pinned) => workspace.configure({ pinned, loading: 'pinned' })}
    />
    {#if workspace.settings.loading !== 'pinned' && workspace.settings.pinned.some( (id) => analysis.skill(id) )}
      <p class="callout warn">
        <Rich text={m.pinsOff()}>
          {#snippet link(words)}<button
              class="link"
              onclick={() => workspace.configure({ loading: 'pinned' })}
            >
              {words}
            </button>{/snippet}
        </Rich>
      </p>
    {/if}
  </div>
  <div class="field">
    <h3>{m.priority.title()}</h3>
    <p class="soft">{m.priority.about()}</p>
    <SkillOrder
      add={m.priority.add()}
      ids={workspace.settings.priority}
      onchange={(priority) => workspace.configure({ priority })}
    />
  </div>
  <div class="field">
    <h3>{m.conflicts.title()}</h3>
    <div class="row wrap">
      {#each [m.conflicts.first(), m.conflicts.second()] as label, index (label)}
        <select class="grow" aria-label={label} bind:value={pair[index]} onchange={() => (judged = null)}>
          {#each analysis.enabled as { id, name } (id)}<option value={id}>{name}</option>{/each}
        </select>
      {/each}
      <button
        class="button"
        disabled={!abilitiesOf(model.info).writesAnswers || !pair[1] || pair[0] === pair[1]}
        onclick={listConflicts}
      >
        {m.conflicts.list()}
      </button>
    </div>
    {#if !abilitiesOf(model.info).writesAnswers}<p class="soft">
        {m.conflicts.needsModel()}
      </p>{/if}
    {#if judged}
      {#await judged}
        <p class="soft" role="status">{m.conflicts.asking({ model: modelName(model.info.id) })}</p>
      {:then verdict}
        {#if typeof verdict === 'string'}
          <div class="callout stack" data-testid="conflicts">
            <p>
              <Rich text={m.conflicts.judged({ model: modelName(model.info.id) })}>
                {#snippet tag(words)}<span class="tag warn">{words}</span>{/snippet}
              </Rich>
            </p>
            <Markdown text={verdict} />
          </div>
        {:else}
          <p class="callout bad" role="alert">{failureText(verdict)}</p>
        {/if}
      {/await}
    {/if}
  </div>
  {#snippet footer()}<button class="button primary" onclick={onclose}>{m.done()}</button>{/snippet}
</Dialog>
