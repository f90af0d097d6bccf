<script lang="ts">
  import { MediaQuery } from 'svelte/reactivity';
  import m from '#messages/budget';
  import { sizeOf, totalOf } from '../../context/size';
  import { estimate } from '../../tokens/estimate';
  import { number } from '../../messages/format';
  import Late from '../kit/Late.svelte';
  import { useDesk } from '../state/app.svelte';
  import BudgetNote from './BudgetNote.svelte';
  import { fillOf } from './fill';
  import Meters from './Meters.svelte';
  import ScaleStrip from './ScaleStrip.svelte';
  import { slicesOf, type Slice } from '../kit/slices';
  import Rich from '../kit/Rich.svelte';

  interface Props {
    /** Open the agent's settings and the Catalog view, where there are any to open. */
    onsettings?: () => void;
    oncatalog?: () => void;
    /** One line, for a view that needs the room. */
    folded?: boolean;
  }
  const { onsettings = () => undefined, oncatalog, folded = false }: Props = $props();
  const { workspace, timeline, scales, analysis, runLedger, chat } = useDesk();
  const PREFIX = { system: '', catalog: '1 · ', body: '2 · ', file: '3 · ', conversation: '' };
  /** Slivers that would only add noise if they were named. */
  const MINOR = new Set<Slice['kind']>(['call', 'receipt', 'unloaded']);

  /** Past this many blocks, room for a figure in each would make them all one width, so earlier messages give theirs up. */
  const CROWDED = 10;

  /** For a block with no room for its label. */
  const shortName = ({ layer, kind, label }: Slice): string =>
    kind === 'prompt' || kind === 'answer' ? label : m.short[layer]();

  const phone = new MediaQuery('width < 700px');

  let opened: Slice | null = $state.raw(null);
  let explaining = $state(false);

  const budget = $derived(analysis.budget);
  const scale = $derived(scales.current);
  const exact = $derived(String(scale.exact));
  const slices = $derived(slicesOf(budget?.segments ?? [], (segment) => sizeOf(segment, scale)));
  const total = $derived(totalOf(budget?.segments ?? [], scale));
  const fill = $derived(fillOf(total, scales.window, phone.current ? 'narrow' : 'wide'));
  const unsent = $derived(slices.at(-1)?.kind === 'answer' ? slices.at(-1) : undefined);
  const lastPrompt = $derived(slices.findLastIndex(({ kind }) => kind === 'prompt'));
  const isMinor = ({ kind, layer }: Slice, index: number): boolean =>
    MINOR.has(kind) || (slices.length > CROWDED && layer === 'conversation' && index < lastPrompt);
  const reported = $derived(budget?.preview ? undefined : runLedger.shownRequest?.usage?.input);
  const catalog = $derived(budget?.catalog);
  const asked = $derived(
    !catalog ? 0 : catalog.enforced ? catalog.asked : estimate(catalog.tally, scale, 'text'),
  );
  const shorten = $derived(catalog && asked > catalog.budget ? oncatalog : undefined);

  /** A lesson or a recording is there to be read, so its blocks always show their text. */
  function open(slice: Slice): void {
    const isShown = workspace.lessons.size > 0 || timeline.run?.recorded;
    timeline.pause();
    if (slice.layer === 'catalog' && shorten && !isShown) shorten();
    else opened = slice;
  }
</script>

<section aria-label={m.label()} data-area="budget" class={{ folded }}>
  <div class="top row">
    <p class="total">
      <Rich text={budget ? m.total({ exact, count: total }) : m.counting()} />
    </p>
    <button class="soft basis clip" title={scale.basis} onclick={() => (explaining = true)}>
      · {scale.exact ? m.counted() : m.estimated()}
      {#if reported !== undefined}
        <span data-testid="reported">
          · {m.reported({ exact, theirs: reported, ours: runLedger.requestTokens })}
        </span>
      {/if}
    </button>
    {#if budget?.preview}
      <span class="row previewing">
        <span class="tag info" data-testid="preview">{m.preview()}</span>
        {#if timeline.previews.length > 0}<button class="link" onclick={() => timeline.clearPreviews()}>
            {m.clear()}
          </button>{/if}
        {#if timeline.run && !chat.running}<button class="link" onclick={() => chat.runAgain()}>
            {m.runAgain()}
          </button>{/if}
      </span>
    {/if}

    {#if budget}<div class="row meters">
        <Meters catalog={budget.catalog} {asked} {total} {onsettings} {shorten} />
      </div>{/if}
  </div>

  <div class="track">
    <div
      class="bar"
      style:width="{100 * fill}%"
      role="group"
      aria-label={m.bar()}
      data-testid="budget-bar"
      data-tokens={analysis.pending ? undefined : total}
    >
      {#each slices as slice, index (index)}
        {const name = $derived(slice === unsent ? m.unsent() : PREFIX[slice.layer] + slice.label)}
        <button
          data-layer={slice.layer}
          data-tone={slice.layer}
          data-tokens={slice.tokens}
          class={{ minor: isMinor(slice, index), unsent: slice === unsent }}
          style:flex-grow={slice.tokens}
          title={m.blockTitle({ name, count: slice.tokens })}
          aria-label={m.block({ name, count: slice.tokens })}
          onclick={() => open(slice)}
        >
          <span
            class="clip name"
            data-short={PREFIX[slice.layer] + shortName(slice)}
            data-least={PREFIX[slice.layer][0] ?? shortName(slice)}
          >
            <span>{PREFIX[slice.layer]}{slice.label}</span>
          </span>
          <span class="clip">
            <b>{number(slice.tokens)}</b>{#if slice === unsent}<span class="when">· {m.nextTurn()}</span>{/if}
          </span>
        </button>
      {/each}
    </div>
    {#if budget && total < scales.window}
      <p class="free soft"><span class="clip">{m.room({ count: scales.window - total })}</span></p>
    {/if}
  </div>
  {#if !folded}<ScaleStrip {slices} {total} {fill} />{/if}
  <div class="notes"><BudgetNote {total} {folded} /></div>
</section>

{#if opened}<Late
    load={() => import('./SegmentDialog.svelte')}
    props={{ slice: opened, oncatalog, onclose: () => void (opened = null) }}
  />{/if}
{#if explaining}<Late
    load={() => import('./CountDialog.svelte')}
    props={{ onclose: () => void (explaining = false) }}
  />{/if}

<style>
  section {
    padding: 0.8rem 1.4rem 0.9rem;
    border-bottom: 1px solid var(--line);
    background: var(--panel);
    container: budget / inline-size;
  }
  .top {
    align-items: baseline;
    gap: 0 0.6rem;
  }
  .top > :not(.basis) {
    flex: none;
  }
  .previewing {
    align-items: baseline;
    gap: 0.6rem;
  }
  .meters {
    gap: 1.4rem;
    margin-left: auto;
  }
  .total :global(b) {
    margin-right: 0.25rem;
    font-size: 1.4rem;
    font-weight: 700;
    font-variant-numeric: tabular-nums;
    letter-spacing: -0.02em;
  }
  .basis:hover {
    text-decoration: underline;
  }
  .track {
    display: flex;
    height: 3.25rem;
    margin-top: 0.45rem;
    border-radius: 4px;
    box-shadow: inset 0 0 0 1px var(--line);
  }
  .bar {
    display: flex;
    gap: 2px;
    min-width: 2px;
    transition: width 0.5s;
  }
  .free {
    display: grid;
    flex: 1;
    place-items: center;
    min-width: 0;
    container-type: inline-size;
  }
  @container (width < 11rem) {
    .free span {
      display: none;
    }
  }
  /* The basis lets the smallest block show its figure. The strip below is the one drawn to scale. */
  .bar button {
    display: flex;
    flex: 1 1 3.8rem;
    flex-direction: column;
    justify-content: center;
    min-width: 0;
    border-radius: 4px;
    background: var(--fill);
    color: var(--on);
    line-height: 1.3;
    transition: flex-grow 0.2s;
    container-type: inline-size;
  }
  .bar .minor {
    flex-basis: 0.5rem;
  }
  .bar .unsent {
    background: var(--talk-tint);
    box-shadow: inset 0 0 0 1.5px var(--fill);
    color: var(--talk-text);
  }
  .bar button:hover {
    filter: brightness(0.94);
  }
  .bar button > * {
    max-width: 100%;
    padding-inline: 0.6rem 0.2rem;
  }
  .bar .clip {
    font-size: 0.9rem;
  }
  .bar b {
    font-size: 1rem;
  }
  .when {
    margin-left: 0.3em;
  }
  @container (width < 9rem) {
    .when {
      display: none;
    }
  }
  @container (width < 8rem) {
    .name span {
      display: none;
    }
    .name::before {
      content: attr(data-short);
    }
    .bar button > .clip {
      padding-inline: 0.35rem 0;
    }
  }
  @container (width < 4.9rem) {
    [data-layer='catalog'] .name::before {
      content: attr(data-least);
    }
  }
  @container (width < 3.6rem) {
    .name::before {
      content: attr(data-least);
    }
  }
  @container (width < 3.3rem) {
    :is([data-layer='system'], [data-layer='conversation']) .name {
      visibility: hidden;
    }
  }
  @container (width < 2.3rem) {
    .bar button > * {
      display: none;
    }
  }
  @media (width < 1000px), (height < 600px) {
    section {
      padding: 0.2rem 0.6rem 0.4rem;
    }
    .track {
      height: 2.7rem;
      margin-top: 0.15rem;
    }
  }
  :global([data-presenting]) section:not(.folded) {
    padding-block: 0.2rem 0.3rem;
  }
  :global([data-presenting]) section:not(.folded) .track {
    height: 2.7rem;
    margin-top: 0.1rem;
  }
  section.folded {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    column-gap: 0.6rem;
    padding-block: 0.35rem;
  }
  .folded .top {
    display: contents;
  }
  .folded .total :global(b) {
    font-size: 1rem;
  }
  .folded .basis {
    max-width: 7rem;
  }
  .folded .track {
    flex: 1;
    min-width: 0;
    height: 0.9rem;
    margin: 0 0.8rem;
  }
  /* It moves with every key in Catalog, too little to see, and each frame would lay the page out again. */
  .folded :is(.bar, .bar button) {
    transition: none;
  }
  .folded .bar button {
    flex-basis: 0.5rem;
  }
  .folded :is(.bar button > *, .free) {
    display: none;
  }
  .folded :is(.meters, .notes) {
    order: 1;
  }
  .notes {
    width: 100%;
  }
  @media (width < 700px) {
    .top {
      flex-wrap: wrap;
    }
    .basis {
      flex: 1 0 4rem;
    }
    /* Its figures would be cut off. "What the model sees" has them. */
    .basis span {
      display: none;
    }
    .top > .meters {
      flex: 0 1 100%;
      flex-wrap: wrap;
      gap: 0 0.8rem;
      font-size: 0.9rem;
    }
    .bar button {
      flex-basis: 0.3rem;
    }
  }
</style>
