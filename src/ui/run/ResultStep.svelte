<!-- A step whose result came from somewhere other than a skill's own text. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import common from '#messages/common';
  import m from '#messages/conversation';
  import type { ResultEvent, RunEvent } from '../../agent/events';
  import { fileText } from '../../skills/file-text';
  import { download } from '../kit/download';
  import StepLine from './StepLine.svelte';
  import Rich from '../kit/Rich.svelte';

  interface Props {
    event: ResultEvent;
    tokens: string;
    fork: Snippet<[readonly RunEvent[]]>;
    onselect?: () => void;
  }
  const { event, tokens, fork, onselect }: Props = $props();
  const detail = $derived(event.detail);
  const SHOWN_CHARACTERS = 20_000;
</script>

{#if detail.kind === 'error'}
  <StepLine mark="!" {tokens} {onselect}>
    <Rich text={m.result.failed({ tool: detail.tool, text: event.text })}>
      {#snippet said(words)}<span class="soft" lang="en">{words}</span>{/snippet}
    </Rich>
  </StepLine>
{:else if detail.kind === 'scratch-read'}
  <StepLine mark="✎" {tokens} {onselect}>
    <Rich text={m.step.read({ file: `scratch/${detail.path}` })} />
  </StepLine>
{:else if detail.kind === 'scratch-write'}
  <StepLine mark="✎" {tokens} {onselect}>
    {m.result.wrote[detail.by]()}
  </StepLine>
{:else if detail.kind === 'script'}
  <StepLine mark="file" {tokens} {onselect}>
    <Rich text={m.result.script[detail.status]({ command: [detail.file, ...detail.args].join(' ') })} />
    {#if detail.keptOut !== null}
      <span class="soft" data-testid="kept-out">
        · {m.result.keptOut({ count: detail.keptOut })}
      </span>
    {/if}
  </StepLine>
  <details class="more">
    <summary class="soft">{m.result.output()}</summary>
    <pre data-testid="script-output">{event.text}</pre>
  </details>
{:else if detail.kind === 'fork'}
  <StepLine mark="↩" {tokens} {onselect}>
    <Rich text={m.result.fork({ name: detail.name })}>
      {#snippet skill(name)}<b data-testid="picked-skill" data-skill={name}>{name}</b>{/snippet}
    </Rich>
  </StepLine>
  <div class="more">{@render fork(detail.events)}</div>
{/if}
{#if 'files' in detail}
  {#each detail.files as file (file.path)}
    {const text = $derived(fileText(file))}
    <details class="more" data-testid="scratch-file">
      <summary><code>scratch/{file.path}</code></summary>
      <button class="link" onclick={() => download(file.path.replaceAll('/', '-'), file.bytes)}>
        {common.download()}
      </button>
      <pre>{text?.slice(0, SHOWN_CHARACTERS) ?? m.result.binary()}</pre>
      {#if text && text.length > SHOWN_CHARACTERS}<p class="soft small">{m.result.partial()}</p>{/if}
    </details>
  {/each}
{/if}

<style>
  .more {
    padding: 0 0 0.5rem 2rem;
  }
</style>
