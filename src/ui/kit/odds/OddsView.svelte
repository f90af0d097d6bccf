<!-- How much each word of an answer owes to the body. It scores the answer as it opens, if it can. -->
<script lang="ts">
  import { onDestroy, untrack, type Snippet } from 'svelte';
  import common from '#messages/common';
  import m from '#messages/odds-view';
  import { failureText } from '../../../wording/failure';
  import { isComposing } from '../composing';
  import Rich from '../Rich.svelte';
  import EveryColumn from './EveryColumn.svelte';
  import { oddsHeadline } from './headline';
  import OddsTable from './OddsTable.svelte';
  import { Scorer, type Scorable } from './scorer.svelte';
  import ShadedText from './ShadedText.svelte';

  interface Props {
    source: Scorable;
    /** Says why nothing new can be scored. */
    obstacle: Snippet;
    /** What to try with a server that gives no odds. */
    instead: Snippet;
    /** Of the answers, where it is known not to be the page's. */
    lang?: string;
  }
  const { source, obstacle, instead, lang }: Props = $props();
  const scorer = untrack(() => new Scorer(source));
  onDestroy(() => scorer.stop());

  const { columns } = $derived(source);
  const { sides, scored, focus, progress, failure } = $derived(scorer);
  /** A server that has given odds can still give none at one place. */
  const gap = $derived(failure?.kind === 'no-odds' && source.scored.some(({ places }) => places.length > 0));
  const refused = $derived(!gap && (failure?.kind === 'no-odds' || failure?.kind === 'no-continuation'));
  const plain = $derived(columns[sides.with]?.body === 'alone' && columns[sides.without]?.body === 'card');
  const { title = '', answer = '' } = $derived({ ...columns[sides.with] });
  const canReturn = $derived(
    scorer.canAsk ? answer !== '' : source.scored.some(({ text }) => text === answer),
  );
  let draft = $state('');

  function submit(event: Event): void {
    event.preventDefault();
    // A space belongs to the word after it, so one at the end would rule that word out.
    scorer.show(draft.replace(/(?<=\S) $/, ''));
  }
</script>

<div class="panel" data-testid="odds">
  {#if focus}
    <header>
      <h2 aria-live="polite"><Rich text={oddsHeadline(focus, plain ? null : title)} /></h2>
      <p class="soft">{m.guide[scored.typed ? 'typed' : plain ? 'body' : 'column']()}</p>
    </header>
  {/if}

  {#if progress}
    <div class="row">
      <span role="status">{m.scoring()}</span>
      <progress class="grow" aria-label={m.progress()} value={progress.done} max={progress.of}></progress>
      <button class="button" data-testid="stop-odds" onclick={() => scorer.stop()}>{common.stop()}</button>
    </div>
  {:else if failure}
    <div class="callout warn row wrap" role="alert">
      <p class="grow">{gap ? m.gap() : failureText(failure)}</p>
      {#if refused}{@render instead()}
      {:else}<button class="button" onclick={() => scorer.tryAgain()}>{common.tryAgain()}</button>{/if}
    </div>
  {:else if !scorer.finished && scorer.canAsk}
    <div class="row wrap">
      <span class="soft">{focus ? m.partly() : m.unscored()}</span>
      <button class="button" onclick={() => scorer.score()}>
        {scorer.cost ? m.scoreFor({ cost: scorer.cost }) : m.goOn()}
      </button>
    </div>
  {:else if !focus && !scorer.canAsk}
    {@render obstacle()}
  {:else if !focus && !answer}
    <p class="callout">{m.noAnswer({ column: title })}</p>
  {/if}

  {#if !refused && (scorer.canAsk || source.scored.length > 0)}
    {#if scored.typed}
      <p class="start mono">
        <span {lang}>{scored.text}</span><span class="next soft">{scored.text ? '?' : m.firstWord()}</span>
      </p>
    {:else if scored.text}
      <ShadedText
        {lang}
        {scored}
        rows={scorer.own}
        selected={scorer.at}
        onselect={(at) => scorer.select(at)}
      />
    {/if}
    {#if focus || columns.length > 2}<OddsTable {scorer} {columns} />{/if}
    {#if focus}
      {#if columns.length > 2}<EveryColumn {scorer} {columns} word={focus.word} />{/if}
      <p class="soft">{m.moral()}</p>
    {/if}

    <form class="row wrap" onsubmit={submit}>
      {#if scorer.canAsk}
        <textarea
          class="grow mono"
          rows="1"
          aria-label={m.start()}
          placeholder={m.startHint()}
          bind:value={draft}
          onkeydown={(event) =>
            event.key === 'Enter' && !event.shiftKey && !isComposing(event) && submit(event)}></textarea>
        <button class="button">{m.next()}</button>
      {/if}
      {#if scored.typed && canReturn}
        <button class="link" type="button" onclick={() => scorer.show(null)}>{m.back()}</button>
      {/if}
    </form>
  {/if}
</div>

<style>
  .panel {
    gap: 1rem;
    padding: 1.5rem 1.7rem;
  }
  .panel > :global(*) {
    flex-shrink: 0;
  }
  /* Some carry a whole quote. */
  .panel :global(.button) {
    max-width: 100%;
    text-align: start;
    white-space: normal;
  }
  h2 {
    font-size: 1.65rem;
    overflow-wrap: anywhere;
  }
  h2 :global(code) {
    padding-inline: 0.2em;
    border-radius: 5px;
    background: var(--l2-tint);
    font-size: 0.95em;
  }
  .start {
    padding: 1rem 1.3rem;
    border-radius: 9px;
    background: var(--bg);
    font-size: 1.12rem;
    line-height: 1.5;
    overflow-wrap: anywhere;
    tab-size: 4;
    white-space: pre-wrap;
  }
  .next {
    margin-left: 0.2em;
    padding: 0.1em 0.6em;
    border: 2px solid var(--ink);
    border-radius: 4px;
  }
  textarea {
    flex-basis: 16rem;
    resize: none;
    field-sizing: content;
  }
  form:not(:has(button)) {
    display: none;
  }
  @media (width < 700px) {
    .panel {
      padding: 1rem 0.8rem;
    }
    h2 {
      font-size: 1.25rem;
    }
  }
</style>
