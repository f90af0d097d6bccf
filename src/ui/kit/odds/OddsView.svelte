<!-- How much each word of an answer owes to the body. It scores the answer as it opens, if it can. -->
<script lang="ts">
  import { onDestroy, untrack, type Snippet } from 'svelte';
  import { failureText } from '../../../wording/failure';
  import { oddsHeadline, tokenText, WORD } from '../../../wording/odds';
  import { isComposing } from '../composing';
  import EveryColumn from './EveryColumn.svelte';
  import OddsTable from './OddsTable.svelte';
  import { Scorer, type Scorable } from './scorer.svelte';
  import ShadedText from './ShadedText.svelte';

  interface Props {
    source: Scorable;
    /** Says why nothing new can be scored. */
    obstacle: Snippet;
    /** What to try with a server that gives no odds. */
    instead: Snippet;
  }
  const { source, obstacle, instead }: Props = $props();
  const scorer = untrack(() => new Scorer(source));
  onDestroy(() => scorer.stop());

  const { columns } = $derived(source);
  const { sides, scored, focus, progress, failure } = $derived(scorer);
  const refused = $derived(failure?.kind === 'no-odds' || failure?.kind === 'no-continuation');
  const plain = $derived(columns[sides.with]?.body === 'alone' && columns[sides.without]?.body === 'none');
  const answer = $derived(columns[sides.with]?.answer ?? '');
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
    {const [before, after] = $derived(
      oddsHeadline(focus, plain ? null : (columns[sides.with]?.title ?? '')).split(WORD),
    )}
    <header>
      <h2 aria-live="polite">{before}<code>{tokenText(focus.word)}</code>{after}</h2>
      <p class="soft">
        {#if scored.typed}
          These are the odds of the next word, once the answer has begun like this.
        {:else if plain}
          Darker words owe more to the body. Select any word to see what else the model might have written
          there.
        {:else}
          Darker words are likelier in the column on the right. Select any word to see what else might have
          come.
        {/if}
      </p>
    </header>
  {/if}

  {#if progress}
    <div class="row">
      <span role="status">Scoring word by word, on each side…</span>
      <progress class="grow" aria-label="Words scored" value={progress.done} max={progress.of}></progress>
      <button class="button" data-testid="stop-odds" onclick={() => scorer.stop()}>Stop</button>
    </div>
  {:else if failure}
    <div class="callout warn row wrap" role="alert">
      <p class="grow">{failureText(failure)}</p>
      {#if refused}{@render instead()}
      {:else}<button class="button" onclick={() => scorer.score()}>Try again</button>{/if}
    </div>
  {:else if !scorer.finished && scorer.canAsk}
    <div class="row wrap">
      <span class="soft">{focus ? 'Only the start is scored so far.' : 'This is not scored yet.'}</span>
      <button class="button" onclick={() => scorer.score()}>Go on scoring</button>
    </div>
  {:else if !focus && !scorer.canAsk}
    {@render obstacle()}
  {/if}

  {#if !refused && (scorer.canAsk || source.scored.length > 0)}
    {#if scored.typed}
      <p class="start mono">{scored.text}<span class="next soft">{scored.text ? '?' : 'First word'}</span></p>
    {:else if scored.text}
      <ShadedText {scored} rows={scorer.own} selected={scorer.at} onselect={(at) => scorer.select(at)} />
    {/if}
    {#if focus || columns.length > 2}<OddsTable {scorer} {columns} />{/if}
    {#if focus}
      {#if columns.length > 2}<EveryColumn {scorer} {columns} word={focus.word} />{/if}
      <p class="soft">A body is not a command. It changes the odds, and guarantees nothing.</p>
    {/if}

    <form class="row wrap" onsubmit={submit}>
      {#if scorer.canAsk}
        <textarea
          class="grow mono"
          rows="1"
          aria-label="Your own start of an answer"
          placeholder="Or type your own start of an answer"
          bind:value={draft}
          onkeydown={(event) =>
            event.key === 'Enter' && !event.shiftKey && !isComposing(event) && submit(event)}></textarea>
        <button class="button">What comes next?</button>
      {/if}
      {#if scored.typed && canReturn}
        <button class="link" type="button" onclick={() => scorer.show(null)}>Back to the answer</button>
      {/if}
    </form>
  {/if}
</div>

<style>
  .panel {
    align-self: center;
    gap: 1rem;
    width: min(100%, 82rem);
    padding: 1.5rem 1.7rem;
  }
  .panel > :global(*) {
    flex-shrink: 0;
  }
  h2 {
    font-size: 1.65rem;
    overflow-wrap: anywhere;
  }
  h2 code {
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
  }
</style>
