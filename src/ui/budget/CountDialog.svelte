<!-- How sure the bar's total is, and the provider's own count of it when the user asks. -->
<script lang="ts">
  import { onDestroy } from 'svelte';
  import m from '#messages/budget-details';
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

<Dialog title={m.count.title()} {onclose}>
  <p>
    {m.count.how({ tokenizer: TOKENIZER })}
  </p>
  <table>
    <tbody>
      <tr><th>{m.countedWith({ tokenizer: TOKENIZER })}</th><td>{number(totalOf(segments, EXACT))}</td></tr>
      {#if !scales.current.exact}<tr>
          <th>{m.count.estimated({ model: scales.model.id })}</th><td>{m.count.about({ count: ours })}</td>
        </tr>{/if}
      {#if typeof theirs === 'number'}
        <tr>
          <th>{m.count.remainder()}</th><td>
            {theirs < ours ? '−' : '+'}{number(Math.abs(theirs - ours))}
          </td>
        </tr>
        <tr>
          <th><b>{m.count.theirs()}</b></th><td data-testid="exact-count"><b>{number(theirs)}</b></td>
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
      {model.countExactly ? m.count.sends() : m.count.needs()}
    </span>
    <button class="button primary" disabled={!model.countExactly || asking} onclick={countExactly}>
      {m.count.exactly()}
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
