<script lang="ts">
  import { renderSVG } from 'uqr';
  import { number } from '../../messages/format';
  import CopyField from './CopyField.svelte';

  /** Undefined while it is being made, and null if no link can hold the demo. */
  const { fragment }: { fragment: string | null | undefined } = $props();

  /** In characters: Discord takes 2,000 in a message, and Slack and Telegram about 4,000. */
  const CUTS = [
    { over: 4000, who: 'Many chat apps' },
    { over: 2000, who: 'Some chat apps' },
  ];
  /** The bytes in the largest QR code, version 40, at the lowest error correction. */
  const QR_CAPACITY = 2953;
  const isLoopback = /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);

  const link = $derived(fragment ? `${location.origin}${location.pathname}#${fragment}` : null);
  const cut = $derived(CUTS.find(({ over }) => (link?.length ?? 0) > over));
</script>

<section class="field">
  <h3>
    A link {#if link}<span class="soft" data-testid="link-length">{number(link.length)} characters</span>{/if}
  </h3>
  {#if fragment === null}
    <p class="soft">This demo is too large for a link. Share the site or the file, or untick some of it.</p>
  {:else}
    <CopyField label="Link" value={link} testid="share-link" />
    {#if cut}
      <p class="warning">
        {cut.who} cut a link at {number(cut.over)} characters. Prefer the site.
      </p>
    {/if}
    {#if isLoopback}
      <p class="soft">It points at this computer, so it opens only here.</p>
    {/if}
    {#if link && link.length <= QR_CAPACITY}
      <img
        alt="The link as a QR code"
        src="data:image/svg+xml,{encodeURIComponent(renderSVG(link, { ecc: 'L', border: 4 }))}"
      />
    {/if}
  {/if}
</section>

<style>
  h3 span {
    margin-left: 0.3rem;
    font-weight: 400;
  }
  .warning {
    color: var(--warn-text);
  }
  img {
    width: min(100%, 24rem);
  }
</style>
