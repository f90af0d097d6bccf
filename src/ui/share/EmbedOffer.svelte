<script lang="ts">
  import CopyField from './CopyField.svelte';

  interface Props {
    /** Undefined while it is being made, and null if no link can hold the demo. */
    fragment: string | null | undefined;
    title: string;
    /** Where the exported site will be, if that is known. */
    site: string | null;
  }
  const { fragment, title, site }: Props = $props();

  const quoted = (text: string): string =>
    `"${text.replace(/[<>&"]/g, (mark) => `&#${mark.charCodeAt(0)};`)}"`;

  const source = $derived(
    site ? `${site}?embed` : fragment && `${location.origin}${location.pathname}?embed#${fragment}`,
  );
  const snippet = $derived(
    source
      ? `<iframe src=${quoted(source)} title=${quoted(title)} width="100%" height="480" loading="lazy"></iframe>`
      : null,
  );
</script>

<section class="field">
  <h3>An embed</h3>
  <p class="soft">The bar, the timeline and the answer, read-only.</p>
  {#if site || fragment !== null}<CopyField label="Embed snippet" value={snippet} testid="share-embed" />{/if}
  {#if !site && fragment === null}<p class="soft">Give the site’s address above to get the snippet.</p>{/if}
</section>
