<!-- How sure the bar's total is, and the provider's own count of it when the user asks. -->
<script lang="ts">
  import { onDestroy } from 'svelte';
  import m from '#messages/budget-details';
  import { totalOf } from '../../context/size';

  import { TOKENIZER } from '../../tokens/counter';
  import { EXACT } from '../../tokens/estimate';
  import { failureText } from '../../wording/failure';
  import Dialog from '../kit/Dialog.svelte';
  import { number } from '../../messages/format';
  import { useApp, useDesk } from '../state/app.svelte';
  import { messageOf } from '../state/notices.svelte';

  const { onclose }: { onclose: () => void } = $props();
  const { connection } = useApp();
  const { scales, analysis } = useDesk();
  const abort = new AbortController();
  onDestroy(() => abort.abort());

  const model = $derived(connection.model);
  const segments = $derived(analysis.budget?.segments ?? []);
  const ours = $derived(totalOf(segments, scales.current));
  let theirs: number | null = $state(null);
  let problem = $state('');
  let asking = $state(false);

  async function countExactly(): Promise<void> {
    [asking, problem] = [true, ''];
    try {
      const context = await analysis.ask((analyser) => analyser.context());
      const counted = await model.countExactly?.(context, abort.signal);
      if (typeof counted === 'number') scales.observe(model.info, segments, (theirs = counted));
      else if (counted) problem = failureText(counted);
    } catch (error) {
      problem = messageOf(error);
    }
    asking = false;
  }
</script>

<Dialog title={m.count.title()} {onclose}>
  <p>
    {m.count.how({ tokenizer: TOKENIZER })}
  </p>
  <table>
    <tbody>
      <tr><th>{m.count.ours({ tokenizer: TOKENIZER })}</th><td>{number(totalOf(segments, EXACT))}</td></tr>
      {#if !scales.current.exact}<tr>
          <th>{m.count.estimated({ model: scales.model.id })}</th><td>{m.count.about({ count: ours })}</td>
        </tr>{/if}
      {#if theirs !== null}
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
  {#if problem}<p class="callout bad" role="alert">{problem}</p>{/if}
  {#snippet footer()}
    <span class="soft grow">
      {model.countExactly ? m.count.sends() : m.count.needs()}
    </span>
    {#if model.countExactly}<button class="button primary" disabled={asking} onclick={countExactly}>
        {m.count.exactly()}
      </button>{/if}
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
