<script lang="ts">
  import m from '#messages/share-dialog';
  import { renderSVG } from 'uqr';

  import CopyField from './CopyField.svelte';

  /** Undefined while it is being made, and null if no link can hold the demo. */
  const { fragment }: { fragment: string | null | undefined } = $props();

  /** In characters: Discord takes 2,000 in a message, and Slack and Telegram about 4,000. */
  const CUTS = [
    { over: 4000, warning: m.link.manyCut },
    { over: 2000, warning: m.link.someCut },
  ];
  /** The bytes in the largest QR code, version 40, at the lowest error correction. */
  const QR_CAPACITY = 2953;
  const isLoopback = /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);

  const link = $derived(fragment ? `${location.origin}${location.pathname}#${fragment}` : null);
  const cut = $derived(CUTS.find(({ over }) => (link?.length ?? 0) > over));
</script>

<section class="field">
  <h3>
    {m.link.title()}
    {#if link}<span class="soft" data-testid="link-length">
        {m.link.length({ length: link.length })}
      </span>{/if}
  </h3>
  {#if fragment === null}
    <p class="soft">{m.link.tooLarge()}</p>
  {:else}
    <CopyField label={m.link.label()} value={link} testid="share-link" />
    {#if cut}
      <p class="warning">
        {cut.warning({ length: cut.over })}
      </p>
    {/if}
    {#if isLoopback}
      <p class="soft">{m.link.local()}</p>
    {/if}
    {#if link && link.length <= QR_CAPACITY}
      <img
        alt={m.link.qr()}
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
