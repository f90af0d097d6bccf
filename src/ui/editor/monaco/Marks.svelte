<!-- Keeps all that is drawn on one file's text up with its outline and findings. -->
<script lang="ts">
  import common from '#messages/common';
  import m from '#messages/editor';
  import { useDesk } from '../../state/app.svelte';
  import Lens from '../Lens.svelte';
  import type { OpenFile } from '../open-file.svelte';
  import { aboveLine, besideLine } from './inserts';
  import { cutMarks, linkMarks, outlineMarks, showFindings } from './marks';
  import './marks.css';
  import { monaco, type Editor, type Model } from './monaco';

  interface Props {
    open: OpenFile;
    view: Editor;
    model: Model;
    lineHeight: number;
  }
  const { open, view, model, lineHeight }: Props = $props();
  const { selection } = useDesk();

  const drawn = $derived(view.createDecorationsCollection());
  const links = $derived(view.createDecorationsCollection());
  const lensHeight = $derived(Math.round(lineHeight * 1.25));
  const layers = $derived(open.outline?.layers);
  const cardLine = $derived(layers?.card[0]?.line ?? 1);
  const bodyLine = $derived(layers?.bodyLine);
  /** The model shows another file from the moment that one is opened until this component is replaced. */
  const isShown = (): boolean => view.getModel() === model;

  $effect(() => {
    const { freshOutline: outline, facts } = open;
    if (!outline || !isShown()) return;
    const { card, manifest } = facts ?? {};
    const cut = card && card.fate !== 'unlisted' && card.fate !== 'whole';
    links.set(linkMarks(model, outline));
    drawn.set([
      ...outlineMarks(model, outline),
      ...(cut ? cutMarks(model, outline, manifest?.description ?? '', card.description) : []),
    ]);
  });

  $effect(() => {
    const findings = open.findings.filter(({ file }) => file === open.path);
    if (isShown()) showFindings(model, findings);
  });

  $effect(() => {
    const clicks = view.onMouseUp(({ target: { type, position }, event }) => {
      const onText = type === monaco.editor.MouseTargetType.CONTENT_TEXT;
      if (!onText || !position || !event.leftButton || event.altKey) return;
      // The marks move with the text, so they are right even when the outline is a keystroke behind.
      const link =
        open.outline?.links[links.getRanges().findIndex((range) => range.containsPosition(position))];
      if (link && view.getSelection()?.isEmpty()) selection.open(open.skill, link.path);
    });
    return () => clicks.dispose();
  });
</script>

<!-- Monaco takes each inner element away, so Svelte is left an outer one to keep its place by. -->
<div hidden>
  {#if open.isEntry}
    <div><div {@attach aboveLine(view, cardLine, lensHeight)}><Lens {open} layer="catalog" /></div></div>
    {#if bodyLine}
      <div><div {@attach aboveLine(view, bodyLine, lensHeight)}><Lens {open} layer="body" /></div></div>
    {/if}
  {:else}
    <div><div {@attach aboveLine(view, 1, lensHeight)}><Lens {open} layer="file" /></div></div>
  {/if}
  {#each open.outline?.sections ?? [] as section, index (index)}
    {const line = $derived(section.line)}
    <div>
      <div class="section soft" style:line-height="{lineHeight}px" {@attach besideLine(view, line)}>
        {#if section.move}
          <button class="link" tabindex="-1" onclick={() => open.moveOut(section)}>
            {m.sections.move({ count: section.move.saves })}
          </button>
        {/if}
        <span>{common.tokens({ count: section.tokens })}</span>
      </div>
    </div>
  {/each}
</div>

<style>
  .section {
    display: flex;
    float: right;
    gap: 0.8rem;
    padding: 0 0.4rem;
    font-family: var(--sans);
    font-size: 0.85rem;
    white-space: nowrap;
    pointer-events: auto;
  }
  .section:hover {
    background: var(--panel);
  }
  .section:not(:hover) button {
    display: none;
  }
</style>
