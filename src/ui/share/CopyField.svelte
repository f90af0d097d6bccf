<script lang="ts">
  import m from '#messages/share-dialog';

  interface Props {
    label: string;
    /** Null while it is being made. */
    value: string | null;
    testid: string;
  }
  const { label, value, testid }: Props = $props();

  let input: HTMLInputElement;
  let copied: string | null = $state(null);
  const isCopied = $derived(copied !== null && copied === value);

  async function copy(): Promise<void> {
    input.select();
    try {
      await navigator.clipboard.writeText(input.value);
      copied = value;
    } catch {
      // A page over plain http has no clipboard API.
      if (document.execCommand('copy')) copied = value;
    }
  }
</script>

<div class="row">
  <input
    class="grow mono"
    readonly
    aria-label={label}
    data-testid={value === null ? undefined : testid}
    value={value ?? ''}
    placeholder={m.packing()}
    bind:this={input}
    onfocus={() => input.select()}
  />
  <button
    class="button"
    disabled={value === null}
    aria-label={isCopied ? m.copiedWhat({ what: label }) : m.copyWhat({ what: label })}
    onclick={copy}
  >
    {isCopied ? m.copied() : m.copy()}
  </button>
</div>
