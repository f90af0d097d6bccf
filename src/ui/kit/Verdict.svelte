<!-- A verdict in plain words, with what would settle a tie. Its p-values are one click away. -->
<script lang="ts">
  import common from '#messages/common';
  import type { Snippet } from 'svelte';
  import { adviceOn, type Verdict } from '../../experiments/picks/verdict';
  import { describeAdvice, describeContrast, describeTests, headline } from '../../wording/trials';

  interface Props {
    verdict: Verdict;
    testid?: string;
    /** Beside the headline. */
    menus?: Snippet;
    /** Beside the advice: the way to more prompts. */
    settle?: Snippet;
  }
  const { verdict, testid = 'trial-verdict', menus, settle }: Props = $props();

  const advice = $derived(adviceOn(verdict));
</script>

<div class="verdict" data-testid={testid} data-verdict={verdict.kind}>
  <div class="row wrap">
    <h2>{headline(verdict)}</h2>
    {@render menus?.()}
  </div>
  {#each verdict.contrasts as contrast (contrast.variant)}
    <p data-finding={contrast.finding}>{describeContrast(contrast)}</p>
  {/each}
  {#if advice}<div class="row wrap">
      <p><b>{describeAdvice(advice)}</b></p>
      {@render settle?.()}
    </div>{/if}
  {#if verdict.kind !== 'no-data'}
    <details class="soft small">
      <summary>{common.details()}</summary>
      <p>{describeTests(verdict)}</p>
    </details>
  {/if}
</div>

<style>
  .verdict {
    display: grid;
    gap: 0.35rem;
  }
  h2 {
    flex: 1 1 auto;
    font-size: 1.4rem;
    font-weight: 700;
    letter-spacing: -0.01em;
  }
  details p {
    margin: 0.3rem 0 0 1rem;
  }
</style>
