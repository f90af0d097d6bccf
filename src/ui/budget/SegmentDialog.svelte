<!-- The exact text behind one block of the bar. -->
<script lang="ts">
  import { TOKENIZER } from '../../tokens/counter';
  import { sourceLabel } from '../../wording/context';
  import Dialog from '../kit/Dialog.svelte';
  import { number, plural } from '../../messages/format';
  import Late from '../kit/Late.svelte';
  import { useApp, useDesk } from '../state/app.svelte';
  import { messageOf } from '../state/notices.svelte';
  import type { Slice } from '../kit/slices';

  const { slice, oncatalog, onclose }: { slice: Slice; oncatalog?: () => void; onclose: () => void } =
    $props();
  const { route } = useApp();
  const { workspace, selection, scales, analysis } = useDesk();
  const ABOUT = {
    system: 'The system prompt and the tool definitions go with every request.',
    catalog:
      'Layer 1. Each skill’s name and description go with every request. The model picks from these alone.',
    body: 'Layer 2. A body is sent once its skill is picked, and again with every request after that.',
    file: 'Layer 3. A file is sent only once it is read. Of a script that is run, only the output is sent.',
    conversation: 'Every earlier message is sent again with each request.',
  };
  /** A larger text is shown in pages, so that laying it out cannot freeze the tab. */
  const PAGE = 100_000;

  const segments = analysis.budget?.segments ?? [];
  let offset = $state(0);
  let shown = $state(PAGE);
  let asTokens = $state(false);

  const index = $derived(slice.first + offset);
  const segment = $derived(segments[index]);
  const counted = $derived(segment ? segment.text.tokens + segment.tools.tokens : 0);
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
  <p>{ABOUT[slice.layer]}</p>
  <div class="row wrap">
    {#if slice.count > 1}
      <select aria-label="Segment" bind:value={offset}>
        {#each segments.slice(slice.first, slice.first + slice.count) as segment, value (value)}<option
            {value}
          >
            {sourceLabel(segment)}
          </option>{/each}
      </select>
    {/if}
    <span class="soft grow">
      {plural(counted, 'token')}, counted with {TOKENIZER}{#if !scales.current.exact && slice.count === 1};
        about {number(slice.tokens)} for {scales.model.id}{/if}
    </span>
    <button class="button" aria-pressed={asTokens} onclick={() => (asTokens = !asTokens)}>Show tokens</button>
    {#if segment?.skill && workspace.skills.get(segment.skill)}
      {const skill = $derived(segment.skill)}
      <button class="button" onclick={() => edit(skill)}>Edit</button>
    {/if}
    {#if slice.layer === 'catalog' && oncatalog}
      <button class="button primary" onclick={openCatalog}>Check and shorten it</button>
    {/if}
  </div>
  {#await text then whole}
    {#if asTokens}
      {#await analysis.ask((analyser) => analyser.split(whole)) then spans}<Late
          load={() => import('./TokenView.svelte')}
          props={{ spans }}
        />{/await}
    {:else}
      <pre class="callout" data-testid="segment-text">{whole.slice(0, shown)}</pre>
      {#if whole.length > shown}<button class="button" onclick={() => (shown += PAGE)}>Show more</button>{/if}
    {/if}
  {:catch error}
    <p class="callout bad">{messageOf(error)}</p>
  {/await}
</Dialog>
