<script lang="ts">
  import { onDestroy, type Snippet } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import m from '#messages/editor';
  import { sendsNamesOnly } from '../../context/catalog';
  import { isShellScript, languageOf } from '../../sandbox/language';
  import { LIMITS, MB } from '../../skills/limits';
  import { folderName, type SkillFolder } from '../../skills/skill';
  import { useApp, useDesk } from '../state/app.svelte';
  import EditorFooter from './EditorFooter.svelte';
  import type { Models } from './monaco/models';
  import { OpenFile } from './open-file.svelte';
  import PlainEditor from './PlainEditor.svelte';

  /** `runScript` is shown in the header when the open file is a script. */
  const { runScript }: { runScript: Snippet<[skill: SkillFolder, path: string]> } = $props();
  const { notices, route } = useApp();
  const { workspace, selection, analysis, edits } = useDesk();
  const open = new OpenFile({ selection, analysis, edits, notices });
  const phone = new MediaQuery('width < 700px');

  let MonacoEditor: typeof import('./monaco/MonacoEditor.svelte').default | undefined = $state.raw();
  let arrived: typeof MonacoEditor = $state.raw();
  /** Held here, so that undo histories outlast a look at a file that Monaco does not show. */
  let models: Models | undefined = $state.raw();
  let failed = $state(false);
  let plain: PlainEditor | undefined = $state();
  let composing = $state(false);

  /** Monaco waits for the tokenizer, so that it does not hold up the bar. */
  const wantsMonaco = $derived(!phone.current && (analysis.canCount || analysis.fault !== null));

  $effect(() => {
    if (!wantsMonaco) return;
    import('./monaco/MonacoEditor.svelte').then(
      (module) => ([arrived, models] = [module.default, models ?? new module.Models()]),
      () => (failed = true),
    );
  });

  // Someone who has begun to type keeps their place, and their unfinished Chinese word.
  $effect(() => {
    if (!arrived || MonacoEditor || composing) return;
    const selection = plain?.selection();
    MonacoEditor = arrived;
    if (selection) open.target = selection;
  });

  onDestroy(() => models?.dispose());

  /** A page has one undo history, so an undo too many in another box would reach the file and take the focus. */
  function onbeforeinput(event: InputEvent): void {
    if (event.inputType.startsWith('history') && event.target !== document.activeElement)
      event.preventDefault();
  }

  function tryAnother(): void {
    selection.trialSkill = open.skill;
    route.go('trials');
  }
</script>

<section class="panel" aria-label={m.label()} data-area="editor" {onbeforeinput}>
  {#if selection.skill && open.file}
    <div class="panel-head">
      <h2 class="grow clip">
        {#if open.isEntry}
          {open.facts?.manifest.name ?? folderName(selection.skill)}
        {:else}
          <button title={m.back({ path: selection.skill.entry })} onclick={() => selection.open(open.skill)}>
            {open.facts?.manifest.name ?? folderName(selection.skill)}
          </button>
        {/if}
        <span class={['soft', { entry: open.isEntry }]}>/ {open.path}</span>
      </h2>
      {#if open.isEntry}
        <button class="button" onclick={tryAnother}>
          {sendsNamesOnly(workspace.settings) ? m.tryName() : m.tryDescription()}
        </button>
      {:else if languageOf(open.path) || isShellScript(open.path)}
        {@render runScript(selection.skill, open.path)}
      {/if}
    </div>

    {#if open.text === null}
      {const bytes = $derived(open.file.bytes.length)}
      <p class="empty soft">
        {bytes > LIMITS.textBytes
          ? m.tooLarge({ limit: LIMITS.textBytes / MB, bytes })
          : m.notText({ bytes })}
      </p>
    {:else if MonacoEditor && models && !phone.current}
      <MonacoEditor {open} {models} />
    {:else}
      {#if failed}
        <p class="callout warn small" role="status">
          {m.noMonaco()}
        </p>
      {/if}
      <PlainEditor {open} bind:this={plain} bind:composing />
    {/if}
    <EditorFooter {open} />
  {:else}
    <p class="empty soft">{m.empty()}</p>
  {/if}
</section>

<style>
  .panel-head {
    container-type: inline-size;
  }
  /* The skill's name says enough where both would be cut. */
  @container (width < 28rem) {
    .entry {
      display: none;
    }
  }
  h2 span {
    margin-left: 0.3rem;
    font-weight: 400;
  }
  h2 button {
    outline-offset: -2px;
  }
  h2 button:hover {
    text-decoration: underline;
  }
  .empty {
    max-width: 28rem;
    margin: auto;
    padding: 1.1rem;
    text-align: center;
  }
  .callout {
    margin: 0.6rem 0.6rem 0;
  }
</style>
