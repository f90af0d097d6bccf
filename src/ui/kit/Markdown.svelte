<!-- Untrusted Markdown. It reads as plain text until the renderer arrives, or if it never does. -->
<script lang="ts">
  import type { MarkdownView } from './render-markdown';

  interface Props {
    text: string;
    /** The text is still arriving. */
    streaming?: boolean;
    /** The views that it may link to, as in `#trials`. */
    views?: readonly string[];
  }
  const { text, streaming = false, views }: Props = $props();

  function keepDrawn(view: MarkdownView): () => void {
    $effect(() => view.show(text, streaming));
    return () => view.stop();
  }
</script>

{#snippet plain()}<div class="markdown plain">{text}</div>{/snippet}

{#await import('./render-markdown')}
  {@render plain()}
{:then { MarkdownView: View }}
  <div class="markdown" {@attach (element) => keepDrawn(new View(element, views))}></div>
{:catch}
  {@render plain()}
{/await}

<style>
  .markdown {
    overflow-wrap: anywhere;
  }
  .markdown:has(:global(table)) {
    overflow-x: auto;
  }
  .plain,
  .markdown > :global(.plain) {
    margin-top: 0;
    white-space: pre-wrap;
  }
  .markdown :global {
    > * + * {
      margin-top: 0.6rem;
    }
    /* A link that was not kept. */
    a:not([href]) {
      color: inherit;
    }
    ul,
    ol {
      padding-left: 1.5rem;
    }
    th,
    td {
      /* Chinese would wrap after every character. */
      min-width: 4em;
      padding: 0.25rem 0.6rem 0.25rem 0;
      overflow-wrap: break-word;
    }
    pre {
      padding: 0.6rem;
      border-radius: 6px;
      background: var(--hover);
    }
    blockquote {
      padding-left: 0.8rem;
      border-left: 3px solid var(--line);
    }
    hr {
      border: 0;
      border-top: 1px solid var(--line);
    }
  }
</style>
