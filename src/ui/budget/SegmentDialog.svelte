<!-- The exact text behind one block of the bar. -->
<script lang="ts">
  import m from '#messages/budget-details';
  import { TOKENIZER } from '../../tokens/counter';
  import { sourceLabel } from '../../wording/context';
  import Dialog from '../kit/Dialog.svelte';
  import Late from '../kit/Late.svelte';
  import { useApp, useDesk } from '../state/app.svelte';
  import { messageOf } from '../state/notices.svelte';
  import type { Slice } from '../kit/slices';

  const { slice, oncatalog, onclose }: { slice: Slice; oncatalog?: () => void; onclose: () => void } =
    $props();
  const { route } = useApp();
  const { workspace, selection, scales, analysis } = useDesk();
  /** A larger text is shown in pages, so that laying it out cannot freeze the tab. */
  const PAGE = 100_000;

  const segments = analysis.budget?.segments ?? [];
  let offset = $state(0);
  let shown = $state(PAGE);
  let asTokens = $state(false);

  const index = $derived(slice.first + offset);
  const segment = $derived(segments[index]);
  const counted = $derived({
    count: segment ? segment.text.tokens + segment.tools.tokens : 0,
    tokenizer: TOKENIZER,
  });
  const text = $derived.by(() => {
    const at = index;
    return analysis.ask((analyser) => analyser.segmentText(at));
  });

  function openCatalog(): void {
    oncatalog?.();
    onclose();
  }

  function edit(skill: string): void {
    selection.open(skill, segment?.file);
    route.go('playground');
    onclose();
  }
</script>

<Dialog title={slice.label} width="56rem" {onclose}>
  <p>{m.segment.about[slice.layer]()}</p>
  <div class="row wrap">
    {#if slice.count > 1}
      <select aria-label={m.segment.choose()} bind:value={offset}>
        {#each segments.slice(slice.first, slice.first + slice.count) as segment, value (value)}<option
            {value}
          >
            {sourceLabel(segment)}
          </option>{/each}
      </select>
    {/if}
    <span class="soft grow" style:flex-basis="14rem">
      {scales.current.exact || slice.count > 1
        ? m.segment.counted(counted)
        : m.segment.estimated({ ...counted, estimate: slice.tokens, model: scales.model.id })}
    </span>
    <button class="button" aria-pressed={asTokens} onclick={() => (asTokens = !asTokens)}>
      {m.segment.showTokens()}
    </button>
    {#if segment?.skill && workspace.skills.get(segment.skill)}
      {const skill = $derived(segment.skill)}
      <button class="button" onclick={() => edit(skill)}>{m.segment.edit()}</button>
    {/if}
    {#if slice.layer === 'catalog' && oncatalog}
      <button class="button primary" onclick={openCatalog}>{m.segment.shorten()}</button>
    {/if}
  </div>
  {#await text then whole}
    {#if asTokens}
      {#await analysis.ask((analyser) => analyser.split(whole)) then spans}<Late
          load={() => import('./TokenView.svelte')}
          props={{ spans }}
        />{:catch error}<p class="callout bad">{messageOf(error)}</p>{/await}
    {:else}
      <pre class="callout" data-testid="segment-text">{whole.slice(0, shown)}</pre>
      {#if whole.length > shown}<button class="button" onclick={() => (shown += PAGE)}>
          {m.segment.more()}
        </button>{/if}
    {/if}
  {:catch error}
    <p class="callout bad">{messageOf(error)}</p>
  {/await}
</Dialog>
