<!-- What a check with the connected model costs, before anything is sent. -->
<script lang="ts">
  import type { PickExperiment } from '../../experiments/picks/experiment';
  import { abilitiesOf } from '../../models/abilities';
  import { modelName } from '../kit/author';
  import { awaited } from '../kit/awaited.svelte';
  import { describeForecast } from '../kit/cost';
  import Dialog from '../kit/Dialog.svelte';
  import { plural } from '../../messages/format';
  import { useApp } from '../state/app.svelte';
  import type { Runner } from '../state/runner.svelte';
  import type { Audit } from './audit.svelte';

  const { audit, runner, onclose }: { audit: Audit; runner: Runner<PickExperiment>; onclose: () => void } =
    $props();
  const { connection } = useApp();

  let thrice = $state(false);

  const { info } = $derived(connection.model);
  const { picksAtOnce, repeatable, embeds } = $derived(abilitiesOf(info));
  const experiment = $derived(picksAtOnce ? null : audit.plan(info, thrice && !repeatable ? 3 : 1));
  const forecast = awaited(async () => experiment && { ...(await runner.forecast(experiment)), experiment });
  const cost = $derived(forecast.value?.experiment === experiment ? forecast.value : null);

  function run(): void {
    if (experiment) void audit.checkWithModel(experiment);
    onclose();
  }
</script>

<Dialog title={embeds ? 'Check by meaning' : 'Check with a model'} width="32rem" {onclose}>
  {#if experiment}
    <p>
      <b>{modelName(info.id)}</b> picks a skill for {plural(experiment.cases.length, 'prompt')}{audit.variant
        ? ', before and after your changes'
        : ''}. What it has answered before is not sent again.
    </p>
    {#if !repeatable}
      <label class="row"><input type="checkbox" bind:checked={thrice} /> Ask each prompt three times</label>
    {/if}
    <p class="callout" data-testid="catalog-cost">
      {cost ? describeForecast(cost) : 'Working out the cost…'}
    </p>
    {#if runner.busy}<p class="soft">
        Another run is under way in Trials. Wait for it, or stop it there.
      </p>{/if}
  {:else}
    <p>
      Keywords only match words. A language model shows what an agent would really pick. You see the cost
      before anything is sent.
    </p>
  {/if}
  {#snippet footer()}
    <button class={['button', !experiment && 'primary']} onclick={() => (connection.open = true)}>
      {experiment ? 'Change the model' : 'Connect a model'}
    </button>
    {#if experiment}
      <button
        class="button primary"
        data-testid="run-catalog-model"
        disabled={!cost || runner.busy}
        onclick={run}
      >
        Run
      </button>
    {/if}
  {/snippet}
</Dialog>
