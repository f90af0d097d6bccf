<script lang="ts">
  import m from '#messages/spending';
  import type { Cap } from '../../experiments/engine/experiment';
  import { readCap } from './cost';
  import { number } from '../../messages/format';

  const { cap, label, onchange }: { cap: Cap; label?: string; onchange: (cap: Cap) => void } = $props();
  const inDollars = $derived(cap.unit === 'dollars');
  const value = $derived(inDollars ? cap.amount : number(cap.amount));

  function read(input: HTMLInputElement): void {
    const typed = readCap(cap.unit, input.value);

    input.setCustomValidity(typed ? '' : m.badCap[cap.unit]());
    if (typed) onchange(typed);
    else input.reportValidity();
  }
</script>

<label class="row soft">
  {label ?? m.cap[cap.unit]()}
  <input
    type="text"
    inputmode="decimal"
    size={inDollars ? 5 : 9}
    {value}
    data-cap
    {@attach (input) => {
      // A new figure takes the place of one that could not be read.
      void value;
      input.setCustomValidity('');
    }}
    oninput={({ currentTarget }) => currentTarget.setCustomValidity('')}
    onchange={({ currentTarget }) => read(currentTarget)}
  />
</label>

<style>
  label {
    gap: 0.4rem;
    white-space: nowrap;
  }
  input {
    width: auto;
    color: var(--ink);
  }
</style>
