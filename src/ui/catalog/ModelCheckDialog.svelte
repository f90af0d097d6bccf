<!-- What a check with the connected model costs, before anything is sent. -->
<script lang="ts">
  import m from '#messages/catalog';
  import spending from '#messages/spending';
  import Rich from '../kit/Rich.svelte';
  import type { PickExperiment } from '../../experiments/picks/experiment';
  import { abilitiesOf } from '../../models/abilities';
  import { modelName } from '../kit/author';
  import { awaited } from '../kit/awaited.svelte';
  import { capsAreRead } from '../kit/cap-fields';
  import { describeForecast } from '../kit/cost';
  import Dialog from '../kit/Dialog.svelte';
  import QuotedCap from '../kit/QuotedCap.svelte';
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
  const forecast = awaited(async () => experiment && { quote: await runner.quote(experiment), experiment });
  const cost = $derived(forecast.value?.experiment === experiment ? forecast.value.quote : null);

  function run(): void {
    if (!capsAreRead()) return;
    if (experiment) void audit.checkWithModel(experiment);
    onclose();
  }
</script>

<Dialog title={embeds ? m.check.byMeaning() : m.check.withModel()} width="32rem" {onclose}>
  {#if experiment}
    <p>
      <Rich
        text={(audit.variant ? m.check.planBoth : m.check.plan)({
          model: modelName(info.id),
          count: experiment.cases.length,
        })}
      />
    </p>
    {#if !repeatable}
      <label class="row"><input type="checkbox" bind:checked={thrice} /> {m.check.thrice()}</label>
    {/if}
    <p class="callout" data-testid="catalog-cost">
      {cost ? describeForecast(cost) : spending.costing()}
    </p>
    <QuotedCap {runner} quote={forecast.value?.quote ?? null} />
    {#if runner.busy}<p class="soft">
        {m.check.busy()}
      </p>{/if}
  {:else}
    <p>
      {m.check.why()}
    </p>
  {/if}
  {#snippet footer()}
    <button class={['button', !experiment && 'primary']} onclick={() => (connection.open = true)}>
      {experiment ? m.check.changeModel() : m.connect()}
    </button>
    {#if experiment}
      <button
        class="button primary"
        data-testid="run-catalog-model"
        disabled={!cost || runner.busy}
        onclick={run}
      >
        {m.check.run()}
      </button>
    {/if}
  {/snippet}
</Dialog>
