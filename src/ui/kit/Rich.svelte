<!-- A message with tags. A tag is drawn by the snippet of its name, or else as that element: b, code, em, kbd. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { RichText } from '../../messages/callable';

  interface Props {
    text: RichText;
    [tag: string]: Snippet<[string]> | RichText;
  }

  const { text, ...tags }: Props = $props();
</script>

{#each text as part, index (index)}
  {#if typeof part === 'string'}
    {part}
  {:else if part.tag in tags}
    {@render (tags[part.tag] as Snippet<[string]>)(part.text)}
  {:else}
    <svelte:element this={part.tag}>{part.text}</svelte:element>
  {/if}
{/each}
