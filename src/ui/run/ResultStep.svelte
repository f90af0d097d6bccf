<!-- A step whose result came from somewhere other than a skill's own text. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { ResultEvent, RunEvent } from '../../agent/events';
  import { fileText } from '../../skills/file-text';
  import { download } from '../kit/download';
  import { number } from '../../messages/format';
  import StepLine from './StepLine.svelte';

  interface Props {
    event: ResultEvent;
    tokens: string;
    fork: Snippet<[readonly RunEvent[]]>;
    onselect?: () => void;
  }
  const { event, tokens, fork, onselect }: Props = $props();
  const detail = $derived(event.detail);
  const RAN = {
    ok: 'Ran',
    failed: 'Failed while running',
    'timed-out': 'Ran out of time in',
    'not-available': 'Could not run',
    stopped: 'Stopped',
    refused: 'You did not allow',
  };
</script>

{#if detail.kind === 'error'}
  <StepLine mark="!" {tokens} {onselect}>
    <code>{detail.tool}</code> failed, and the model was told: <span class="soft">{event.text}</span>
  </StepLine>
{:else if detail.kind === 'scratch-read'}
  <StepLine mark="✎" {tokens} {onselect}>Read <code>scratch/{detail.path}</code></StepLine>
{:else if detail.kind === 'scratch-write'}
  <StepLine mark="✎" {tokens} {onselect}>
    {detail.by === 'user' ? 'You attached' : 'Wrote to the scratch folder'}
  </StepLine>
{:else if detail.kind === 'script'}
  <StepLine mark="file" {tokens} {onselect}>
    {RAN[detail.status]} <code>{[detail.file, ...detail.args].join(' ')}</code>
    {#if detail.keptOut !== null}
      <span class="soft" data-testid="kept-out">
        · {number(detail.keptOut)} tokens of script and data kept out
      </span>
    {/if}
  </StepLine>
  <details class="more">
    <summary class="soft">Output</summary>
    <pre data-testid="script-output">{event.text}</pre>
  </details>
{:else if detail.kind === 'fork'}
  <StepLine mark="↩" {tokens} {onselect}>
    Ran <b data-testid="picked-skill" data-skill={detail.name}>{detail.name}</b> in a fresh context. Only its result
    came back
  </StepLine>
  <div class="more">{@render fork(detail.events)}</div>
{/if}
{#if 'files' in detail}
  {#each detail.files as file (file.path)}
    <details class="more" data-testid="scratch-file">
      <summary><code>scratch/{file.path}</code></summary>
      <button class="link" onclick={() => download(file.path.replaceAll('/', '-'), file.bytes)}>
        Download
      </button>
      <pre>{fileText(file)?.slice(0, 20_000) ?? 'Not a text file.'}</pre>
    </details>
  {/each}
{/if}

<style>
  .more {
    padding: 0 0 0.5rem 2rem;
  }
</style>
