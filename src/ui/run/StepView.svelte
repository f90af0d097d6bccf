<script lang="ts">
  import type { Snippet } from 'svelte';
  import m from '#messages/conversation';
  import { locale } from '#messages/locale';
  import run from '#messages/run';
  import type { RunEvent } from '../../agent/events';
  import { answerText } from '../../agent/log';
  import { sourceLabel } from '../../wording/context';
  import { describeFailure } from '../../wording/failure';
  import { describeNote } from '../../wording/reply-note';
  import { series } from '../../messages/format';
  import Markdown from '../kit/Markdown.svelte';
  import ResultStep from './ResultStep.svelte';
  import PickOdds from '../kit/odds/PickOdds.svelte';
  import Scores from '../kit/Scores.svelte';
  import StepLine from './StepLine.svelte';
  import { seenIn, type Step } from '../state/steps';
  import Rich from '../kit/Rich.svelte';

  interface Props {
    step: Step;
    /** What the step added to the context, and for a prompt with a new setup, the catalog and what is up front. */
    tokens: { added: string; catalog: string; upFront: string };
    /** Who wrote the answer, and whether it is the turn's last word. */
    author: string;
    final: boolean;
    foreign: boolean;
    /** Draws a run that this step forked. */
    fork: Snippet<[readonly RunEvent[]]>;
    onselect?: () => void;
    onedit?: () => void;
  }
  const { step, tokens, author, final, foreign, fork, onselect, onedit }: Props = $props();
  const { event, setup } = $derived(step);
  const lang = $derived(foreign ? 'en' : undefined);
</script>

{#snippet editing(edited: boolean | undefined)}
  {#if edited}<span class="tag warn">{m.step.edited()}</span>{/if}
  {#if onedit}<button class="edit soft small" onclick={onedit}>{m.step.edit()}</button>{/if}
{/snippet}

{#if event.type === 'prompt'}
  <div class="prompt row">
    <p class="grow" {lang}>{event.text}</p>
    {@render editing(event.edited)}
  </div>
  {#if setup && setup.listed > 0}
    <StepLine mark="catalog" tokens={tokens.catalog} {onselect}>
      {m.step[seenIn(setup)]({ count: setup.listed })}
    </StepLine>
  {/if}
  {#if setup?.upFront.length}
    <StepLine mark="body" tokens={tokens.upFront} {onselect}>
      {m.step.upFront({ count: setup.upFront.filter(({ layer }) => layer === 'body').length })}
    </StepLine>
  {/if}
{:else if event.type === 'route'}
  <Scores scores={event.scores} routed />
{:else if event.type === 'reply'}
  {const text = $derived(answerText(event.parts).trim())}
  {#if event.scores}<Scores scores={event.scores} />{/if}
  {#if event.odds}<PickOdds odds={event.odds} />{/if}
  {#if event.note}<p class="soft small note">{describeNote(event.note)}</p>{/if}
  {#if text}
    <div class="answer">
      <div data-testid={final ? 'answer' : undefined} {lang}><Markdown {text} /></div>
      <p class="row soft small">
        <span class="grow clip">{event.edited ? '' : author}</span>{#if foreign}<span class="tag info">
            {run.english()}
          </span>{/if}{@render editing(event.edited)}
      </p>
    </div>
  {/if}
{:else if event.type === 'load'}
  <StepLine mark="body" tokens={tokens.added} {onselect}>
    <Rich text={m.step.loaded[event.by]({ name: event.name })}>
      {#snippet skill(name)}<b data-testid="picked-skill" data-skill={name}>{name}</b>{/snippet}
    </Rich>
  </StepLine>
{:else if event.type === 'read'}
  <StepLine mark="file" tokens={tokens.added} {onselect}>
    <Rich text={m.step.read({ file: event.file })} />
  </StepLine>
{:else if event.type === 'unload'}
  <StepLine mark="−" tokens={tokens.added} {onselect}>
    <Rich text={m.step.unloaded({ by: event.by, name: event.name })} />
  </StepLine>
{:else if event.type === 'compaction'}
  {const restored = $derived(event.parts.filter(({ layer }) => layer === 'body').map(sourceLabel))}
  {const lost = $derived(
    event.lost
      .filter(({ kind, name }) => kind !== 'body' || !event.parts.some((part) => part.name === name))
      .map(sourceLabel),
  )}
  {const changes = $derived([
    ...(lost.length > 0 ? [m.step.lost({ parts: series(lost) })] : []),
    ...(restored.length > 0 ? [m.step.restored({ parts: series(restored) })] : []),
    ...(event.dropsCatalog ? [[m.step.noCatalog()]] : []),
  ])}
  <StepLine mark="−" tokens={tokens.added} {onselect}>
    <span data-testid="compaction">
      {m.step.compacted[event.remedy]({ count: event.turns })}{#each changes as text, at (at)}
        {locale.gap}<Rich {text} />
      {/each}
    </span>
  </StepLine>
{:else if event.type === 'result'}
  <ResultStep {event} {fork} tokens={tokens.added} {onselect} />
{:else if event.type === 'error'}
  {const { kind } = $derived(event.failure)}
  {const { message, nextStep } = $derived(describeFailure(event.failure))}
  {#if event.partial}
    <div class="answer">
      <Markdown text={event.partial} />
      <p class="soft small">{m.step.unfinished({ author })}</p>
    </div>
  {/if}
  <p
    class={['callout failure', { bad: kind !== 'stopped' }]}
    role="alert"
    data-testid="failure"
    data-kind={kind}
  >
    <b>{message}</b>
    {nextStep}
  </p>
{/if}

<style>
  .prompt {
    align-items: baseline;
    margin: 0.5rem 0 0.3rem;
    padding: 0.7rem 0.9rem;
    border-radius: 9px;
    background: var(--talk-tint);
    overflow-wrap: anywhere;
  }
  .prompt p {
    white-space: pre-wrap;
  }
  .answer {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.5rem;
    margin: 0.4rem 0;
    padding: 0.8rem 0.9rem 0.5rem;
    border: 1px solid var(--line);
    border-radius: 9px;
  }
  .note,
  .failure {
    margin: 0.4rem 0;
  }
  .edit:hover {
    text-decoration: underline;
  }
</style>
