<!-- The selected skill: its description to edit, and the prompts that it takes and loses. -->
<script lang="ts">
  import m from '#messages/catalog';
  import { PROFILES } from '../../context/profiles';
  import type { Skill } from '../../skills/skill';
  import { asImported, textWithDescription, withDescription } from '../../workspace/description';
  import { awaited } from '../kit/awaited.svelte';
  import DiffField from '../kit/DiffField.svelte';
  import { useDesk } from '../state/app.svelte';
  import { releasePrompts } from '../state/release-prompts';
  import type { Audit } from './audit.svelte';
  import PromptList from './PromptList.svelte';

  interface Props {
    audit: Audit;
    skill: Skill;
    onshorten: () => void;
    onsuggest?: () => void;
    ontrials: () => void;
    /** Back to the table, where the two are not side by side. */
    onback: () => void;
  }
  const { audit, skill, onshorten, onsuggest, ontrials, onback }: Props = $props();

  const { workspace, analysis, edits } = useDesk();

  const MOST_EXPLAINED = 30;

  /** The field's own text while it is in use. The skill's is trimmed, and follows a moment later. */
  let typed: string | null = $state(null);

  const { id, name } = $derived(skill);
  const description = $derived(skill.description ?? '');
  const before = $derived.by(() => {
    // A pasted skill may not be in A, and still has words to go back to.
    const held = workspace.skills.get(id);
    const imported = held?.origin ? asImported(held) : null;
    return (audit.before.find((old) => old.id === id) ?? imported ?? skill).description ?? '';
  });
  const [was, now] = $derived([audit.tallyOf(id, 0), audit.tallyOf(id, audit.now)]);
  const tokens = awaited(() => {
    const cards = [before, description].map((text) => PROFILES[workspace.settings.profile].entry(name, text));
    return analysis.ask((analyser) => analyser.tally(cards));
  });

  const words = awaited(() => audit.winningWords((now?.taken ?? []).slice(0, MOST_EXPLAINED)));

  function write(text: string): void {
    const held = workspace.skills.get(id);
    if (held) edits.write(id, held.entry, textWithDescription(held, text));
    // A model's picks cannot follow an edit.
    audit.picker = 'keywords';
  }

  /** With counting stopped the skill would never follow, so the field keeps its own text. The bar says why. */
  function letGo(): void {
    analysis.current().then(
      () => (typed = null),
      () => undefined,
    );
  }

  function revert(): void {
    const held = workspace.skills.get(id);
    if (!held) return;
    const swap = { before: held, after: withDescription(held, before) };
    edits.change(m.skill.reverted({ name }), [swap], { onundo: () => takeBack() });
    const takeBack = releasePrompts(workspace);
    audit.picker = 'keywords';
  }

  const markRight = (text: string, picked: string | null): void => audit.markRight(text, picked);
</script>

{#snippet change(
  label: (values: { from: number; to: number }) => string,
  from: number,
  to: number,
  wanted: 1 | -1,
)}
  <span class={['tag', from !== to && ((to - from) * wanted > 0 ? 'good' : 'bad')]}>
    {label({ from, to })}
  </span>
{/snippet}

<div class="panel-head">
  <button class="button quiet back" onclick={onback}>{m.skill.back()}</button>
  <h2 class="clip">{name}</h2>
  {#if now}
    <span class="soft clip">{m.skill.tally({ taken: now.taken.length, lost: now.lost.length })}</span>
  {/if}
</div>
<div class="content stack">
  <div onfocusout={letGo}>
    <DiffField
      label={m.skill.description({ name })}
      testid="catalog-description"
      original={before}
      value={typed ?? description}
      oninput={(text) => write((typed = text))}
    />
  </div>
  {#if before !== description}
    <p class="row wrap" data-testid="skill-change">
      {#if was && now}
        {@render change(m.skill.change.takes, was.taken.length, now.taken.length, -1)}
        {@render change(m.skill.change.own, was.right.count, now.right.count, 1)}
      {/if}
      {#if tokens.value}{@render change(
          m.skill.change.tokens,
          tokens.value[0]?.tokens ?? 0,
          tokens.value[1]?.tokens ?? 0,
          -1,
        )}{/if}
    </p>
  {/if}
  <div class="row wrap">
    <button class="button" onclick={onshorten}>{m.skill.shorten()}</button>
    <button class="button" disabled={!onsuggest} onclick={onsuggest}>{m.skill.suggest()}</button>
    <button class="button" onclick={ontrials}>{m.skill.test()}</button>
    {#if before !== description}
      <button class="button quiet" onclick={revert}>{m.skill.revert()}</button>
    {/if}
  </div>
  {#if !now}
    <p class="soft">{m.skill.unchecked()}</p>
  {:else}
    {#if now.taken.length > 0 && before === description}
      <p class="soft small">
        {m.skill.advice()}
      </p>
    {/if}
    <PromptList
      title={m.skill.takes()}
      results={now.taken}
      words={words.value}
      variant={audit.now}
      about={audit.nameOf(id)}
      onright={markRight}
    />
    <PromptList
      title={m.skill.loses()}
      results={now.lost}
      variant={audit.now}
      about={audit.nameOf(id)}
      onright={markRight}
    />
    {#if now.taken.length + now.lost.length === 0}
      <p class="soft">
        {now.right.of > 0 ? m.skill.clean() : m.skill.unasked()}
      </p>
    {/if}
  {/if}
</div>

<style>
  .content {
    gap: 0.9rem;
    padding: 1rem 1.1rem;
    overflow-y: auto;
  }
  .row {
    gap: 0.45rem;
  }
  @container main (width >= 56rem) {
    .back {
      display: none;
    }
  }
</style>
