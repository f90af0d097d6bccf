<!-- One description, with each cut as a switch. -->
<script lang="ts">
  import m from '#messages/catalog';
  import type { Cut } from '../../experiments/shorten/cuts';
  import WordDiff from '../kit/WordDiff.svelte';
  import { textOf, type Proposal } from './shortener.svelte';

  const { proposal, onchange }: { proposal: Proposal; onchange: (proposal: Proposal) => void } = $props();
  const { name, description, cuts, refused, rewritten } = $derived(proposal);
  const text = $derived(textOf(proposal));

  function toggle(cut: Cut): void {
    const others = refused.filter((other) => other !== cut);
    onchange({ ...proposal, refused: refused.includes(cut) ? others : [...others, cut] });
  }

  function setAll(on: boolean): void {
    onchange({
      ...proposal,
      refused: on ? [] : cuts,
      rewritten: rewritten && { ...rewritten, accepted: on },
    });
  }

  function onkeydown(event: KeyboardEvent, cut: Cut): void {
    if (event.key !== ' ' && event.key !== 'Enter') return;
    event.preventDefault();
    toggle(cut);
  }
</script>

<section aria-label={name} data-testid="proposal">
  <div class="row wrap">
    <label class="row grow">
      <input
        type="checkbox"
        checked={text !== description}
        onchange={(event) => setAll(event.currentTarget.checked)}
      />
      <b>{name}</b>
    </label>
    {#if rewritten}
      <label class="row small soft">
        <input
          type="checkbox"
          checked={rewritten.accepted}
          onchange={() =>
            onchange({ ...proposal, rewritten: { ...rewritten, accepted: !rewritten.accepted } })}
        />
        {m.shorten.rewritten({ model: rewritten.model })}
      </label>
    {/if}
  </div>
  <div class="sides">
    {#if rewritten?.accepted}
      <div class="soft"><WordDiff before={description} after={text} /></div>
    {:else}
      <!-- A button cannot break across lines, so each cut is a span. -->
      <!-- prettier-ignore -->
      <p class="soft">{#each cuts as cut, at (cut)}{description.slice(cuts[at - 1]?.end ?? 0, cut.start)}<span role="checkbox" tabindex="0" aria-checked={!refused.includes(cut)} aria-label={m.shorten.cut({ words: description.slice(cut.start, cut.end) })} onclick={() => toggle(cut)} onkeydown={(event) => onkeydown(event, cut)}>{description.slice(cut.start, cut.end)}</span>{/each}{description.slice(cuts.at(-1)?.end ?? 0)}</p>
    {/if}
    <p data-testid="shortened">{text}</p>
  </div>
</section>

<style>
  section {
    padding-top: 0.8rem;
    border-top: 1px solid var(--line-faint);
  }
  .sides {
    display: grid;
    grid-template-columns: 3fr 2fr;
    gap: 0.5rem 1.5rem;
    margin-top: 0.3rem;
    overflow-wrap: anywhere;
  }
  span {
    border-radius: 3px;
    color: var(--ink);
    text-decoration: underline dotted;
    text-underline-offset: 3px;
    cursor: pointer;
  }
  span[aria-checked='true'] {
    background: var(--bad-tint);
    color: inherit;
    text-decoration: line-through;
  }
  span:hover {
    outline: 1px solid var(--line-strong);
  }
  @media (width < 700px) {
    .sides {
      grid-template-columns: 1fr;
    }
  }
</style>
