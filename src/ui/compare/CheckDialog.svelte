<script lang="ts">
  import { patternOf } from '../../experiments/answers/checks';
  import type { Check } from '../../experiments/answers/comparison';
  import FormDialog from '../kit/FormDialog.svelte';
  import { useComparer } from '../state/compare/comparer.svelte';
  import { CHECK_NAMES, describeMarkNote } from '../../wording/answers';

  const { onclose }: { onclose: () => void } = $props();
  const comparer = useComparer();
  const EXACT = { label: 'Text', hint: 'Exactly this text. Capitals count.' };
  const FIELDS = {
    contains: EXACT,
    lacks: EXACT,
    matches: {
      label: 'Regular expression',
      hint: '^ and $ match at every line. For other flags, write /pattern/is.',
    },
    judged: {
      label: 'Criterion',
      hint: 'The connected model judges each answer in one more request. It is not told which column it is reading.',
    },
  };

  let kind = $state<Check['kind']>('contains');
  let text = $state('');
  let count = $state(100);
  let unit: 'words' | 'characters' = $state('words');
  const check: Check = $derived(
    kind === 'at-most' || kind === 'at-least' ? { kind, count, unit } : { kind, text },
  );
  let refusal: { check: Check; problem: string } | null = $state.raw(null);
  const problem = $derived.by(() => (refusal?.check === check ? refusal.problem : null));

  function onsubmit(): void {
    const pattern = check.kind === 'matches' && patternOf(check.text);
    if (pattern && !(pattern instanceof RegExp))
      return void (refusal = { check, problem: describeMarkNote(pattern) });
    comparer.change({ checks: [...comparer.plan.checks, check] });
    onclose();
  }
</script>

<FormDialog title="Add a check" action="Add" width="30rem" {problem} {onsubmit} {onclose}>
  <label class="field">
    Kind
    <select bind:value={kind}>
      {#each Object.entries(CHECK_NAMES) as [value, name] (value)}<option {value}>{name}</option>{/each}
    </select>
  </label>
  {#if 'text' in check}
    <label class="field">{FIELDS[check.kind].label}<input required bind:value={text} /></label>
    <p class="soft small">{FIELDS[check.kind].hint}</p>
  {:else}
    <div class="row">
      <input type="number" aria-label="Length" required min="0" max="1000000" bind:value={count} />
      <select aria-label="Unit" bind:value={unit}><option>words</option><option>characters</option></select>
    </div>
  {/if}
</FormDialog>
