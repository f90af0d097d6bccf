<!-- A text, with each word shaded by how much likelier one side made it. The arrow keys move among the words. -->
<script lang="ts">
  import m from '#messages/odds-view';
  import { gainOf, type Row } from '../../../experiments/odds/contrast';
  import type { ScoredText } from '../../../experiments/odds/records';
  import { tokenText } from '../../../wording/odds';

  interface Props {
    scored: ScoredText;
    rows: readonly (Row | null)[];
    selected: number;
    onselect: (at: number) => void;
    lang?: string;
  }
  const { scored, rows, selected, onselect, lang }: Props = $props();
  const id = $props.id();

  const ready = $derived(rows.flatMap((row, at) => (row ? [at] : [])));
  const rest = $derived(scored.text.slice(scored.words.join('').length));

  function onkeydown(event: KeyboardEvent): void {
    const [at, last] = [ready.indexOf(selected), ready.length - 1];
    const moves = {
      ArrowLeft: at - 1,
      ArrowUp: at - 1,
      ArrowRight: at + 1,
      ArrowDown: at + 1,
      Home: 0,
      End: last,
    };
    const next = ready[moves[event.key as keyof typeof moves]];
    if (next === undefined) return;
    event.preventDefault();
    onselect(next);
  }

  /** Brings the selected word into view. `scrollIntoView` would move the page too. */
  function follow(box: HTMLElement): void {
    const word = box.querySelector<HTMLElement>(`[data-at="${selected}"]`);
    if (!word) return;
    const top = word.offsetTop - box.scrollTop;
    if (top < 0 || top + word.offsetHeight > box.clientHeight)
      box.scrollTop = word.offsetTop - box.clientHeight / 2;
  }

  function onclick({ target }: MouseEvent): void {
    const at = (target as Element).closest<HTMLElement>('[data-at]')?.dataset.at;
    if (at) onselect(Number(at));
  }
</script>

<!-- prettier-ignore -->
<div
  class="text mono"
  role="listbox"
  tabindex="0"
  {lang}
  aria-label={m.words()}
  aria-busy={ready.length === 0}
  aria-activedescendant={rows[selected] ? `${id}-${selected}` : undefined}
  data-testid="odds-text"
  {onkeydown}
  {onclick}
  {@attach follow}
>{#each scored.words as word, at (at)}{const row = $derived(rows[at])}{const space = $derived(/^\s*(?=\S)/.exec(word)?.[0] ?? '')}{#if row}{space}<span
  id="{id}-{at}"
  role="option"
  aria-label={tokenText(word)}
  aria-selected={at === selected}
  data-at={at}
  style:--gain={Math.max(0, gainOf(row))}
>{word.slice(space.length)}</span>{:else}{word}{/if}{/each}<span class="soft">{rest}</span></div>

<style>
  .text {
    position: relative;
    max-height: 36vh;
    padding: 1rem 1.3rem;
    overflow-y: auto;
    border-radius: 9px;
    background: var(--bg);
    font-size: 1.12rem;
    line-height: 1.7;
    overflow-wrap: anywhere;
    tab-size: 4;
    white-space: pre-wrap;
  }
  /* No darker than this, so that the ink stays readable on it. */
  [role='option'] {
    padding-block: 0.1em;
    border-radius: 3px;
    background: color-mix(in srgb, var(--l2) calc(var(--gain) * 65%), transparent);
    cursor: pointer;
  }
  [role='option']:hover {
    outline: 1px solid var(--soft);
  }
  [aria-selected='true'],
  [aria-selected='true']:hover {
    outline: 2px solid var(--ink);
    outline-offset: 1px;
  }
</style>
