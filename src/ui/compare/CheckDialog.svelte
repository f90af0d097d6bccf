<script lang="ts">
  import m from '#messages/compare';
  import { patternOf } from '../../experiments/answers/checks';
  import type { Check } from '../../experiments/answers/comparison';
  import FormDialog from '../kit/FormDialog.svelte';
  import { useComparer } from '../state/compare/comparer.svelte';
  import { describeMarkNote } from '../../wording/answers';

  const { onclose, onimport }: { onclose: () => void; onimport: () => void } = $props();
  const comparer = useComparer();
  const FIELDS = {
    contains: m.newCheck.exact,
    lacks: m.newCheck.exact,
    matches: m.newCheck.pattern,
    judged: m.newCheck.criterion,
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

<FormDialog title={m.checks.add()} action={m.newCheck.action()} width="30rem" {problem} {onsubmit} {onclose}>
  <label class="field">
    {m.newCheck.kind()}
    <select bind:value={kind}>
      {#each Object.entries(m.newCheck.kinds) as [value, name] (value)}<option {value}>
          {name()}
        </option>{/each}
    </select>
  </label>
  {#if 'text' in check}
    <label class="field">{FIELDS[check.kind].label()}<input required bind:value={text} /></label>
    <p class="soft small">{FIELDS[check.kind].hint()}</p>
  {:else}
    <div class="row">
      <input
        type="number"
        aria-label={m.newCheck.length()}
        required
        min="0"
        max="1000000"
        bind:value={count}
      />
      <select aria-label={m.newCheck.unit()} bind:value={unit}>
        <option value="words">{m.newCheck.words()}</option>
        <option value="characters">{m.newCheck.characters()}</option>
      </select>
    </div>
  {/if}
  <p><button class="link" type="button" onclick={onimport}>{m.evals.title()}</button></p>
</FormDialog>
