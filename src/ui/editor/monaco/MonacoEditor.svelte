<script lang="ts" module>
  export { Models } from './models';
</script>

<script lang="ts">
  import { untrack } from 'svelte';
  import { on } from 'svelte/events';
  import m from '#messages/editor';
  import { useApp, useDesk } from '../../state/app.svelte';
  import type { OpenFile } from '../open-file.svelte';
  import { offerActions } from './actions';
  import './field-help';
  import Marks from './Marks.svelte';
  import type { Models } from './models';
  import { monaco, rangeOf, type Editor, type Model } from './monaco';
  import { OPTIONS, typeOf } from './options';
  import { applyTheme } from './theme';

  const { open, models }: { open: OpenFile; models: Models } = $props();
  const { selection } = useDesk();
  const { theme } = useApp();

  let view: Editor | undefined = $state.raw();
  let model: Model | null = $state.raw(null);
  let lineHeight = $state(0);
  /** True while the workspace's text is being put into the editor, which must not be written back. */
  let showing = false;

  function create(host: HTMLElement): () => void {
    const editor = monaco.editor.create(host, { ...OPTIONS, ...typeOf(host) });
    const actions = offerActions(open);
    const kept = untrack(() => models);
    editor.onDidChangeModelContent(
      () => showing || open.write(editor.getValue({ lineEnding: '\n', preserveBOM: false })),
    );
    editor.onDidLayoutChange(({ contentWidth }) =>
      host.style.setProperty('--content-width', `${contentWidth}px`),
    );
    const resizes = new ResizeObserver(() => {
      const type = typeOf(host);
      lineHeight = type.lineHeight;
      editor.updateOptions(type);
      editor.layout();
    });
    resizes.observe(host);
    void document.fonts.ready.then(() => monaco.editor.remeasureFonts());
    host.style.setProperty('--content-width', `${editor.getLayoutInfo().contentWidth}px`);
    view = editor;
    return () => {
      kept.keepPlace(editor);
      resizes.disconnect();
      actions.dispose();
      editor.dispose();
    };
  }

  /** The browser's own Undo knows only Monaco's hidden text area, and what it puts back there would count as typed. */
  function onbeforeinput(event: InputEvent): void {
    if (!event.inputType.startsWith('history') || !view?.hasTextFocus()) return;
    event.preventDefault();
    view.trigger('browser', event.inputType === 'historyUndo' ? 'undo' : 'redo', null);
  }

  $effect.pre(() => applyTheme(theme.dark));
  $effect(() => view?.updateOptions({ ariaLabel: m.textOf({ path: open.path }) }));

  $effect(() => {
    if (!view || open.text === null) return;
    showing = true;
    models.show(view, open.key, open.path, open.text);
    showing = false;
    model = view.getModel();
    if (!open.target || !model) return;
    const range = rangeOf(model, open.target);
    view.setSelection(range);
    view.revealRangeInCenterIfOutsideViewport(range);
    view.focus();
    open.target = null;
  });

  // The words stay at the top while the pane and its type settle, until the user takes over.
  $effect(() => {
    const [from, editor, shown] = [selection.place?.from, view, model];
    if (from === undefined || !editor || !shown) return;
    const { lineNumber } = shown.getPositionAt(Math.max(0, shown.getValue().indexOf(from)));
    const pin = (): void => editor.setScrollTop(lineNumber > 1 ? editor.getTopForLineNumber(lineNumber) : 0);
    const pins = [editor.onDidContentSizeChange(pin), editor.onDidLayoutChange(pin)];
    const release = (): void => [...pins, ...touches].forEach((listener) => listener.dispose());
    const touches = ['focusin', 'wheel', 'pointerdown'].map((type) => ({
      dispose: on(editor.getContainerDomNode(), type, release, { capture: true, passive: true }),
    }));
    pin();
    return release;
  });
</script>

<!-- Monaco's menus open beside the editor, and get its colours only inside a `monaco-component`. -->
<div class="frame monaco-component" {onbeforeinput}><div class="host mono" {@attach create}></div></div>
{#if view && model}
  {#key model}<Marks {open} {view} {model} {lineHeight} />{/key}
{/if}

<style>
  .frame {
    position: relative;
    flex: 1;
    min-height: 0;
  }
  .host {
    position: absolute;
    inset: 0;
    font-size: 0.96rem;
    line-height: 1.62rem;
  }
  .host :global(.monaco-editor) {
    outline: 0;
    font-family: var(--sans);
  }
</style>
