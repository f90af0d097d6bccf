<!-- Takes skills from anywhere on the page: dropped, pasted or picked. -->
<script lang="ts">
  import m from '#messages/import';
  import Rich from '../kit/Rich.svelte';
  import Late from '../kit/Late.svelte';
  import { useDesk } from '../state/app.svelte';

  import ImportStatus from './ImportStatus.svelte';

  import { handleOf } from '../state/import/folders';
  import { servedFolder } from '../state/import/served-folder';

  const { workspace, importer } = useDesk();

  if (workspace.id === servedFolder()?.id) importer.start({ served: true });

  /** The elements that a drag has entered and not yet left. */
  let depth = $state(0);

  const within = ({ target }: Event, selector: string): boolean =>
    target instanceof Element && target.closest(selector) !== null;

  /** Keeps a drag of files from the browser and the editor, which would open them. */
  function claim(event: DragEvent): boolean {
    if (!event.dataTransfer?.types.includes('Files') || within(event, 'input[type=file]')) return false;
    event.preventDefault();
    event.stopPropagation();
    return true;
  }

  /** The items can be read only during their event. */
  function takeItems({ items }: DataTransfer): void {
    const handles: ReturnType<typeof handleOf>[] = [];
    const dropped = [...items].flatMap((item) => {
      const entry = item.webkitGetAsEntry();
      if (entry?.isDirectory) handles.push(handleOf(item));
      return (entry?.isDirectory ? entry : item.getAsFile()) ?? [];
    });
    importer.take(dropped, handles);
  }

  function drop(event: DragEvent): void {
    depth = 0;
    if (claim(event) && event.dataTransfer) takeItems(event.dataTransfer);
  }

  function paste(event: ClipboardEvent): void {
    if (!event.clipboardData || within(event, 'input:not([type=checkbox]), textarea, dialog, .monaco-editor'))
      return;
    const pasted = event.clipboardData.getData('text/plain');
    if (/^(`{3,}\w*\s+)?---\s/.test(pasted.trimStart())) importer.start({ pasted });
  }

  function pick({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    const files = [...(input.files ?? [])];
    if (input.webkitdirectory) importer.takeFromFolderInput(files);
    else importer.take(files);
    // Otherwise the same choice would not count as a change.
    input.value = '';
  }
</script>

<svelte:window
  ondragentercapture={(event) => claim(event) && depth++}
  ondragleavecapture={(event) => claim(event) && (depth = Math.max(0, depth - 1))}
  ondragovercapture={claim}
  ondropcapture={drop}
  onpaste={paste}
/>

<input
  hidden
  type="file"
  webkitdirectory
  data-testid="import-folder"
  bind:this={importer.folderInput}
  onchange={pick}
/>
<input
  hidden
  type="file"
  multiple
  accept=".zip,.skill,.md,.json"
  data-testid="import-file"
  bind:this={importer.fileInput}
  onchange={pick}
/>

{#if depth > 0}
  <div class="overlay">
    <p><Rich text={m.drop()} /></p>
  </div>
{/if}
<ImportStatus {importer} />
{#if importer.dialog === 'paste'}
  <Late load={() => import('./PasteDialog.svelte')} props={{ importer }} />
{:else if importer.dialog === 'github'}
  <Late load={() => import('./GitHubDialog.svelte')} props={{ importer }} />
{:else if importer.dialog === 'template'}
  <Late load={() => import('./TemplateDialog.svelte')} props={{ importer }} />
{/if}

<style>
  .overlay {
    position: fixed;
    inset: 0.6rem;
    z-index: 30;
    display: grid;
    place-items: center;
    border: 2px dashed var(--l2-text);
    border-radius: 14px;
    background: color-mix(in srgb, var(--l2-tint) 80%, transparent);
    text-align: center;
    pointer-events: none;
  }
  p {
    padding: 1.5rem 2rem;
    border-radius: 12px;
    background: var(--panel);
    box-shadow: var(--shadow);
  }
  p > :global(b) {
    display: block;
    font-size: 2rem;
  }
</style>
