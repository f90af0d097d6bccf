<!-- What it costs to send every request again, before any is sent. -->
<script lang="ts" generics="E">
  import m from '#messages/spending';
  import { awaited } from './awaited.svelte';
  import { capsAreRead } from './cap-fields';
  import { describeForecast } from './cost';
  import Dialog from './Dialog.svelte';
  import QuotedCap from './QuotedCap.svelte';
  import type { Running } from './running';

  interface Props {
    runner: Running<NoInfer<E>>;
    plan: () => E | Promise<E>;
    onrun: () => void;
    onclose: () => void;
  }
  const { runner, plan, onrun, onclose }: Props = $props();

  const quote = awaited(async () => runner.quote(await plan()));

  function run(): void {
    if (!capsAreRead()) return;
    onrun();
    onclose();
  }
</script>

<Dialog title={m.afresh()} width="30rem" {onclose}>
  <p>{m.aboutAfresh()}</p>
  <p class="callout" role="status">{quote.value ? describeForecast(quote.value) : m.costing()}</p>
  <QuotedCap {runner} quote={quote.value} />
  {#snippet footer()}
    <button class="button primary" disabled={!quote.value || runner.busy} onclick={run}>{m.afresh()}</button>
  {/snippet}
</Dialog>
