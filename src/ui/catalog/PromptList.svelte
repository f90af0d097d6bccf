<!-- Prompts that went astray, each with the way to say that the label was wrong instead. -->
<script lang="ts">
  import type { PromptResult } from '../../experiments/picks/score';
  import { describeExpectation } from '../../experiments/prompts/expectation';
  import { number } from '../../messages/format';
  import { wrongPick } from './rows';

  interface Props {
    title: string;
    results: readonly PromptResult[];
    /** The variant under which they went wrong. */
    variant: number;
    /** The skill that they are listed under, which need not be named again. */
    about?: string;
    /** By a prompt's text: the words that won it for its pick. */
    words?: Map<string, string[]> | null;
    tense?: 'past';
    onright?: (text: string, picked: string | null) => void;
  }
  const { title, results, variant, about, words, tense, onright }: Props = $props();

  const PAGE = 30;
  let limit = $state(PAGE);
</script>

{#if results.length > 0}
  <section aria-label={title}>
    <h3>{title} <span class="soft">{number(results.length)}</span></h3>
    <ul>
      {#each results.slice(0, limit) as result (result.index)}
        {const { text, expect } = $derived(result.prompt)}
        {const expected = $derived(describeExpectation(expect))}
        {const picked = $derived(wrongPick(result, variant))}
        <li>
          <p class="text" title={text}>{text}</p>
          {#if words?.get(text)?.length}
            <p class="small soft clip">won by {words.get(text)?.join(', ')}</p>
          {/if}
          <p class="row wrap small soft">
            {#if expected !== about}<span>meant for <b>{expected}</b></span>{/if}
            {#if picked !== about}<span>
                {tense === 'past' ? 'went' : 'goes'} to <b>{picked ?? 'no skill'}</b>
              </span>{/if}
            {#if onright}<button onclick={() => onright(text, picked)}>This pick was right</button>{/if}
          </p>
        </li>
      {/each}
    </ul>
    {#if results.length > limit}<button class="link" onclick={() => (limit += PAGE)}>Show more</button>{/if}
  </section>
{/if}

<style>
  h3 span {
    font-weight: 400;
  }
  ul {
    padding: 0;
    list-style: none;
  }
  li {
    margin-top: 0.4rem;
    padding-top: 0.4rem;
    border-top: 1px solid var(--line-faint);
  }
  .text {
    display: -webkit-box;
    overflow: hidden;
    overflow-wrap: anywhere;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 3;
    line-clamp: 3;
  }
  li button {
    min-height: 24px;
    margin-left: auto;
    text-decoration: underline;
    text-underline-offset: 2px;
  }
</style>
