<!-- What a change to the catalog saves, and what it does to the prompts that may judge it. -->
<script lang="ts">
  import type { Share } from '../../experiments/picks/score';
  import type { Verdict } from '../../experiments/picks/verdict';
  import { describeAccuracy, fraction, percent } from '../../wording/trials';
  import { number, plural } from '../../messages/format';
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
</script>

<p class="row wrap">
  {#if before && after !== undefined}
    <b class="tokens">{number(before)} → {number(after)} tokens</b>
    {#if after < before}<span>{percent(1 - after / before)} smaller</span>{/if}
  {/if}
  <VerdictTag {verdict} />
</p>
{#each verdict.contrasts as contrast (contrast.variant)}
  <p>
    {#if chosenOn > 0}Shorten chose its cuts on {plural(chosenOn, 'prompt')}, so only the others judge it.{/if}
    <b>{right.map(fraction).join(' → ')}</b> right: {number(contrast.gained.length)} gained, {number(
      contrast.lost.length,
    )} lost.
    {describeAccuracy(contrast)}
  </p>
{/each}

<style>
  .tokens {
    font-size: 1.3rem;
  }
</style>
