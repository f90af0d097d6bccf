<script lang="ts">
  import type { Outcome } from '../../../experiments/picks/score';

  /** Null: not run yet. */
  const { outcome }: { outcome: Outcome | null } = $props();

  const MARKS = { expected: '✓', wrong: '✕', missed: '–', failed: '!' };
</script>

<span class={outcome} aria-hidden="true" data-mark={outcome && MARKS[outcome]}></span>

<style>
  span {
    display: grid;
    flex: none;
    place-items: center;
    width: 1.4rem;
    height: 1.4rem;
    border-radius: 5px;
    box-shadow: inset 0 0 0 1px var(--line);
    color: var(--on-fill);
    font-size: 0.8rem;
    font-weight: 700;
    line-height: 1;
  }
  span::before {
    content: attr(data-mark);
  }
  .expected {
    background: var(--talk);
    box-shadow: none;
  }
  .wrong {
    background: var(--bad);
    box-shadow: none;
  }
  .missed {
    background: var(--line);
    color: var(--soft);
  }
  .failed {
    box-shadow: inset 0 0 0 1.5px var(--l1);
    color: var(--warn-text);
  }
</style>
