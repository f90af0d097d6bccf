<!-- Prompts that went astray, each with the way to say that the label was wrong instead. -->
<script lang="ts">
  import m from '#messages/catalog';
  import { number, series } from '../../messages/format';
  import Rich from '../kit/Rich.svelte';
  import type { PromptResult } from '../../experiments/picks/score';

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
    tense?: 'past' | 'present';
    onright?: (text: string, picked: string | null) => void;
  }
  const { title, results, variant, about, words, tense = 'present', onright }: Props = $props();

  const PAGE = 30;
  let limit = $state(PAGE);
</script>

{#if results.length > 0}
  <section aria-label={title}>
    <h3>{title} <span class="soft">{number(results.length)}</span></h3>
    <ul>
      {#each results.slice(0, limit) as result (result.index)}
        {const { text, expect } = $derived(result.prompt)}

        {const picked = $derived(wrongPick(result, variant))}
        <li>
          <p class="text" title={text}>{text}</p>
          {#if words?.get(text)?.length}
            <p class="small soft clip">{m.prompt.wonBy({ words: series(words.get(text) ?? []) })}</p>
          {/if}
          <p class="row wrap small soft">
            {#if expect.kind === 'none'}
              <span><Rich text={m.prompt.meantFor.none()} /></span>
            {:else if expect.kind === 'not' || expect.name !== about}
              <span><Rich text={m.prompt.meantFor[expect.kind](expect)} /></span>
            {/if}
            {#if picked !== about}
              <span>
                <Rich
                  text={picked === null ? m.prompt[tense].none() : m.prompt[tense].skill({ name: picked })}
                />
              </span>
            {/if}
            {#if onright}<button onclick={() => onright(text, picked)}>{m.prompt.wasRight()}</button>{/if}
          </p>
        </li>
      {/each}
    </ul>
    {#if results.length > limit}<button class="link" onclick={() => (limit += PAGE)}>
        {m.prompt.showMore()}
      </button>{/if}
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
