<!-- A component whose code arrives when it is first shown. -->
<script lang="ts" generics="Props extends object">
  import type { Component, Snippet } from 'svelte';
  import m from '#messages/shell';
  import Rich from './Rich.svelte';

  interface Own {
    load: () => Promise<{ default: Component<Props> }>;
    props?: NoInfer<Props>;
    /** Shown meanwhile. */
    children?: Snippet;
  }
  const { load, props, children }: Own = $props();
</script>

{#await load()}
  {@render children?.()}
{:then { default: Arrived }}
  <Arrived {...props as Props} />
{:catch}
  <p class="callout bad" role="alert">
    <Rich text={m.missing.part()}>
      {#snippet reload(words: string)}<button class="link" onclick={() => location.reload()}>
          {words}
        </button>{/snippet}
    </Rich>
  </p>
{/await}

<style>
  p {
    align-self: start;
    margin: 0.6rem;
  }
</style>
