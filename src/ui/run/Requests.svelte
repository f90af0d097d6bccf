<!-- "What the model sees": one request by segment or as JSON, and how the requests grow. -->
<script lang="ts">
  import m from '#messages/requests';
  import { contextOf } from '../../agent/context-of';
  import { totalOf } from '../../context/size';
  import Late from '../kit/Late.svelte';
  import { useDesk } from '../state/app.svelte';
  import { messageOf } from '../state/notices.svelte';
  import RequestSegments from '../kit/RequestSegments.svelte';
  import RequestJson from '../kit/RequestJson.svelte';

  const { timeline, scales, analysis, runLedger } = useDesk();
  const FORMS = ['segments', 'json', 'growth'] as const;
  let form: (typeof FORMS)[number] = $state('segments');

  const requests = $derived(runLedger.current?.requests ?? []);
  const sent = $derived(analysis.budget?.preview ? undefined : runLedger.shownRequest);
  const model = $derived(sent?.model ?? scales.model);
  const segments = $derived(sent?.segments ?? analysis.budget?.segments ?? []);
  const context = $derived.by(() => {
    if (sent) return Promise.resolve(contextOf(timeline.events.slice(0, sent.event)));
    return analysis.budget && analysis.ask((analyser) => analyser.context());
  });
</script>

<div class="row wrap top">
  {#each FORMS as name (name)}
    <button
      class="button"
      aria-pressed={form === name}
      disabled={name === 'growth' && requests.length === 0}
      onclick={() => (form = name)}
    >
      {m.forms[name]()}
    </button>
  {/each}
</div>
{#if form === 'growth' && requests.length > 0}
  <Late load={() => import('./Growth.svelte')} props={{ requests }} />
{:else}
  {#if requests.length > 0}
    <select
      aria-label={m.request()}
      value={sent?.event ?? -1}
      onchange={({ currentTarget }) => timeline.showUpTo(Number(currentTarget.value))}
    >
      {#if !sent}<option value={-1}>{m.preview()}</option>{/if}
      {#each requests as request, index (index)}
        {const scale = $derived(scales.of(request.model))}
        <option value={request.event}>
          {m.option({
            at: index + 1,
            of: requests.length,
            exact: String(scale.exact),
            count: totalOf(request.segments, scale),
          })}
        </option>
      {/each}
    </select>
  {:else}
    <p class="soft">{m.nothingSent()}</p>
  {/if}
  {#await context then context}
    {#if context && form === 'json'}
      <RequestJson {context} {model} />
    {:else if context}
      <RequestSegments {context} {segments} scale={scales.of(model)} usage={sent?.usage ?? null} />
    {/if}
  {:catch error}
    <p class="callout bad">{messageOf(error)}</p>
  {/await}
{/if}

<style>
  .top {
    gap: 0.3rem;
    margin-top: 0.3rem;
  }
</style>
