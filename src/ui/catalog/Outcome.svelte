<!-- What a change to the catalog saves, and what it does to the prompts that may judge it. -->
<script lang="ts">
  import m from '#messages/catalog';
  import { percent, sentences } from '../../messages/format';
  import Rich from '../kit/Rich.svelte';
  import type { Share } from '../../experiments/picks/score';
  import type { Verdict } from '../../experiments/picks/verdict';
  import { describeAccuracy, fraction } from '../../wording/trials';
  import VerdictTag from './VerdictTag.svelte';

  interface Props {
    verdict: Verdict;
    /** Before and after. */
    tokens: readonly number[];
    right: readonly Share[];
    /** The prompts that Shorten saw, which are not among those. */
    chosenOn: number;
  }
  const { verdict, tokens, right, chosenOn }: Props = $props();
  const [before, after] = $derived(tokens);
  const [was = '', now = ''] = $derived(right.map(fraction));
</script>

<p class="row wrap">
  {#if before && after !== undefined}
    <b class="tokens">{m.verdict.tokens({ before, after })}</b>
    {#if after <= before * 0.995}<span>{m.verdict.smaller({ share: percent(1 - after / before) })}</span>{/if}
  {/if}
  <VerdictTag {verdict} />
</p>
{#each verdict.contrasts as contrast (contrast.variant)}
  <p>
    <Rich
      text={m.verdict.right({
        before: was,
        after: now,
        gained: contrast.gained.length,
        lost: contrast.lost.length,
      })}
    />
  </p>
  <p>{sentences(describeAccuracy(contrast), chosenOn > 0 && m.verdict.chosenOn({ count: chosenOn }))}</p>
{/each}

<style>
  .tokens {
    font-size: 1.3rem;
  }
</style>
