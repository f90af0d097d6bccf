<!-- One trial's reply, and the request that was sent for it. -->
<script lang="ts">
  import m from '#messages/trials';
  import { contextOf } from '../../agent/context-of';
  import { failureOf } from '../../agent/log';
  import { setupFor } from '../../agent/setup';
  import { segmentsOf, segmentText } from '../../context/segments';
  import { armsOn, firstModel, type PickExperiment } from '../../experiments/picks/experiment';
  import { agentAt, keywordsAt } from '../../experiments/picks/plan';
  import type { Trial } from '../../experiments/picks/score';
  import { UNCHANGED } from '../../experiments/picks/variant';

  import { sourceLabel } from '../../wording/context';
  import { failureText } from '../../wording/failure';
  import { describeNote } from '../../wording/reply-note';
  import { expectationName, modelName, outcomeName, variantName } from '../../wording/trials';
  import Dialog from './Dialog.svelte';
  import { series } from '../../messages/format';
  import RequestJson from './RequestJson.svelte';
  import Rich from './Rich.svelte';
  import Scores from './Scores.svelte';

  const { experiment, trial, onclose }: { experiment: PickExperiment; trial: Trial; onclose: () => void } =
    $props();

  const SCORES_SHOWN = 4;

  let raw = $state(false);

  const { slot, outcome, loaded, cell } = $derived(trial);
  const arm = $derived(experiment.arms[slot.arm]);
  const model = $derived(arm?.model ?? firstModel(experiment));
  const name = $derived(variantName(arm ?? UNCHANGED, armsOn(experiment, model).indexOf(slot.arm)));
  const prompt = $derived(experiment.cases[slot.case]);
  const lang = $derived(experiment.recorded === 'sample' ? 'en' : undefined);
  const events = $derived(cell?.events ?? []);
  const failure = $derived(failureOf(events));
  const replies = $derived(events.filter((event) => event.type === 'reply'));
  const { note, scores: kept } = $derived(replies.at(-1) ?? { note: undefined, scores: undefined });
  const scores = $derived(
    cell
      ? kept
      : keywordsAt(experiment, slot)
          .rank(prompt?.text ?? '')
          .scores.filter(({ matched, against }) => matched.length + against.length > 0)
          .slice(0, SCORES_SHOWN),
  );

  const sentAt = $derived(cell?.requestLost ? -1 : events.findLastIndex(({ type }) => type === 'request'));
  const request = $derived(
    contextOf(
      sentAt < 0
        ? [setupFor(agentAt(experiment, slot)), { type: 'prompt', text: prompt?.text ?? '' }]
        : events.slice(0, sentAt),
    ),
  );
</script>

<Dialog
  title={m.trial.title({ variant: name, repeat: slot.repeat + 1, outcome: outcomeName(outcome) })}
  width="52rem"
  {onclose}
>
  {#if prompt}
    <p class="callout good" {lang}>{prompt.text}</p>
    <p>
      <Rich text={m.trial.expected({ name: expectationName(prompt.expect) })} />
      {#if !failure}<Rich
          text={loaded.length > 0 ? m.trial.loaded({ names: series(loaded) }) : m.trial.loadedNone()}
        />{/if}
    </p>
  {/if}

  <h3>{m.trial.reply()} <span class="soft">{modelName(model)}</span></h3>
  {#if failure}<p class="callout bad">{failureText(failure)}</p>{/if}
  {#if note}<p class="callout">{describeNote(note)}</p>{/if}
  {#each replies.flatMap(({ parts }) => parts) as part, index (index)}
    <pre {lang} class={{ soft: part.type === 'reasoning' }}>{part.type === 'call'
        ? `${part.tool}(${part.malformed ?? JSON.stringify(part.input)})`
        : part.text}</pre>
  {/each}
  {#if scores}<Scores {scores} />{/if}
  {#if cell?.usage}
    <p class="soft small">
      {m.usage(cell.usage)}
    </p>
  {/if}

  <div class="row">
    <h3 class="grow">{sentAt < 0 ? m.trial.rebuilt() : m.trial.request()}</h3>
    <button class="button" aria-pressed={raw} onclick={() => (raw = !raw)}>{m.trial.raw()}</button>
  </div>
  {#if cell?.requestLost}
    <p class="callout warn">
      {m.trial.lost()}
    </p>
  {/if}
  {#if raw}
    <RequestJson context={request} {model} />
  {:else}
    {#each segmentsOf(request) as segment, index (index)}
      <details data-tone={segment.layer} open={segment.layer !== 'system'}>
        <summary>{sourceLabel(segment)}</summary>
        <pre {lang}>{segmentText(segment)}</pre>
      </details>
    {/each}
  {/if}
</Dialog>

<style>
  h3 span {
    margin-left: 0.4rem;
    font-weight: 400;
  }
  details {
    padding-left: 0.8rem;
    border-left: 4px solid var(--fill);
  }
  .good {
    white-space: pre-wrap;
  }
</style>
