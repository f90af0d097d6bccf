<script lang="ts">
  import { wordDiff } from './word-diff';

  const { before, after }: { before: string; after: string } = $props();
</script>

<!-- prettier-ignore -->
<p>{#each wordDiff(before, after) as { kept, removed, added }, index (index)}{kept}{#if removed}<del>{removed}</del>{/if}{#if added}<ins>{added}</ins>{/if}{/each}</p>

<style>
  p {
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
  del {
    background: var(--bad-tint);
    color: var(--soft);
  }
  ins {
    background: var(--talk-tint);
    text-decoration: underline dotted var(--talk-text);
    text-underline-offset: 3px;
  }
  del + ins {
    margin-left: 0.25em;
  }
</style>
