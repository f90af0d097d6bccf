<!-- How sure the bar's total is, and the provider's own count of it when the user asks. -->
<script lang="ts">
  import { onDestroy } from 'svelte';
  import { totalOf } from '../../context/size';
  import type { Failure } from '../../models/model';
  import { TOKENIZER } from '../../tokens/counter';
  import { EXACT } from '../../tokens/estimate';
  import { failureText } from '../../wording/failure';
  import Dialog from '../kit/Dialog.svelte';
  import { number } from '../../messages/format';
  import { useApp, useDesk } from '../state/app.svelte';

  const { onclose }: { onclose: () => void } = $props();
  const { connection } = useApp();
  const { scales, analysis } = useDesk();
  const abort = new AbortController();
  onDestroy(() => abort.abort());

  const model = $derived(connection.model);
  const segments = $derived(analysis.budget?.segments ?? []);
  const ours = $derived(totalOf(segments, scales.current));
  let theirs: number | Failure | null = $state.raw(null);
  let asking = $state(false);

  async function countExactly(): Promise<void> {
    asking = true;
    const context = await analysis.ask((analyser) => analyser.context());
    theirs = (await model.countExactly?.(context, abort.signal)) ?? null;
    if (typeof theirs === 'number') scales.observe(model.info, segments, theirs);
    asking = false;
  }
</script>

<Dialog title="How this is counted" {onclose}>
  <p>
    Skillpeel counts in your browser with {TOKENIZER}, the tokenizer of OpenAI’s recent models. For any other
    model the bar is an estimate, corrected by what its provider reports. The skill list and the editor always
    show the {TOKENIZER} count.
  </p>
  <table>
    <tbody>
      <tr><th>Counted with {TOKENIZER}</th><td>{number(totalOf(segments, EXACT))}</td></tr>
      {#if !scales.current.exact}<tr>
          <th>Estimated for {scales.model.id}</th><td>about {number(ours)}</td>
        </tr>{/if}
      {#if typeof theirs === 'number'}
        <tr>
          <th>The provider’s framing, and our error</th><td>
            {theirs < ours ? '−' : '+'}{number(Math.abs(theirs - ours))}
          </td>
        </tr>
        <tr>
          <th><b>Counted by the provider</b></th><td data-testid="exact-count"><b>{number(theirs)}</b></td>
        </tr>
      {/if}
    </tbody>
  </table>
  {#if !scales.current.exact}<p class="soft">{scales.current.basis}</p>{/if}
  {#if theirs !== null && typeof theirs !== 'number'}<p class="callout bad" role="alert">
      {failureText(theirs)}
    </p>{/if}
  {#snippet footer()}
    <span class="soft grow">
      {model.countExactly
        ? 'This sends the context to the provider’s count endpoint.'
        : 'An exact count needs Anthropic, OpenAI or Gemini, which have a count endpoint.'}
    </span>
    <button class="button primary" disabled={!model.countExactly || asking} onclick={countExactly}>
      Count exactly
    </button>
  {/snippet}
</Dialog>

<style>
  th {
    padding-left: 0;
    font-weight: 400;
  }
  td {
    padding-right: 0;
    text-align: right;
  }
</style>
