<!-- A whole number that may be left empty for its default. A bad entry is explained, and changes nothing. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import m from '#messages/agent-dialogs';
  import { readAmount } from '../kit/amount';
  import { number } from '../../messages/format';

  interface Props {
    label: string;
    value: number | null;
    fallback: number;
    onchange: (value: number | null) => void;
  }
  const { label, value, fallback, onchange }: Props = $props();
  // svelte-ignore state_referenced_locally (the text is the user's from here on)
  let text = $state(value === null ? '' : String(value));
  const amount = $derived(readAmount(text));

  /** What stood before this typing began. A bad entry has good beginnings, such as the 128 of 128.000. */
  let before = untrack(() => value);

  function oninput(): void {
    onchange(amount === undefined ? before : amount);
  }
</script>

<label class="field grow">
  {label}
  <input
    bind:value={text}
    {oninput}
    onfocus={() => (before = value)}
    placeholder={number(fallback)}
    aria-invalid={amount === undefined}
  />
  {#if amount === undefined}<span class="small" role="alert">
      {m.badNumber()}
    </span>{/if}
</label>

<style>
  span {
    color: var(--bad-text);
  }
</style>
