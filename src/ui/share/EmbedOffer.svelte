<script lang="ts">
  import m from '#messages/share-dialog';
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
  <h3>{m.embed.title()}</h3>
  <p class="soft">{m.embed.about()}</p>
  {#if site || fragment !== null}<CopyField
      label={m.embed.label()}
      value={snippet}
      testid="share-embed"
    />{/if}
  {#if !site && fragment === null}<p class="soft">{m.embed.needsAddress()}</p>{/if}
</section>
