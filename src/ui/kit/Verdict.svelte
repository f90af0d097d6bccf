<!-- A verdict in plain words, with what would settle a tie.  -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { adviceOn, type Verdict } from '../../experiments/picks/verdict';
  import { describeAdvice, describeContrast, headline } from '../../wording/trials';

  interface Props {
    verdict: Verdict;

    /** Beside the headline. */
    menus?: Snippet;
    /** Beside the advice: the way to more prompts. */
    settle?: Snippet;
  }
  const { verdict, menus, settle }: Props = $props();

  const advice = $derived(adviceOn(verdict));
</script>

<div class="verdict" data-testid="trial-verdict" data-verdict={verdict.kind}>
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
</style>
