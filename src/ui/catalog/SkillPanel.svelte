<!-- The selected skill: its description to edit, and the prompts that it takes and loses. -->
<script lang="ts">
  import { PROFILES } from '../../context/profiles';
  import type { Skill } from '../../skills/skill';
  import { textWithDescription } from '../../workspace/description';
  import { awaited } from '../kit/awaited.svelte';
  import DiffField from '../kit/DiffField.svelte';
  import { number, plural } from '../../messages/format';
  import { useApp, useDesk } from '../state/app.svelte';
  import type { PromptSets } from '../state/prompt-sets.svelte';
  import type { Audit } from './audit.svelte';
  import PromptList from './PromptList.svelte';

  interface Props {
    audit: Audit;
    sets: PromptSets;
    skill: Skill;
    onshorten: () => void;
    onsuggest?: () => void;
    ontrials: () => void;
    /** Back to the table, where the two are not side by side. */
    onback: () => void;
  }
  const { audit, sets, skill, onshorten, onsuggest, ontrials, onback }: Props = $props();
  const { notices } = useApp();
  const { workspace, analysis, edits } = useDesk();

  const MOST_EXPLAINED = 30;

  /** The field's own text while it is in use. The skill's is trimmed, and follows a moment later. */
  let typed: string | null = $state(null);

  const { id, name } = $derived(skill);
  const description = $derived(skill.description ?? '');
  const before = $derived((audit.before.find((old) => old.id === id) ?? skill).description ?? '');
  const [was, now] = $derived([audit.tallyOf(id, 0), audit.tallyOf(id, audit.now)]);
  const tokens = awaited(() => {
    const cards = [before, description].map((text) => PROFILES[workspace.settings.profile].entry(name, text));
    return analysis.ask((analyser) => analyser.tally(cards));
  });

  const words = awaited(() => audit.winningWords((now?.taken ?? []).slice(0, MOST_EXPLAINED)));

  function write(text: string, to = id): void {
    const held = workspace.skills.get(to);
    if (held) edits.write(to, held.entry, textWithDescription(held, text));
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
    const [dropped, from] = [description, id];
    write(before);
    notices.show({
      text: `Reverted the description of ${name}.`,
      action: { label: 'Undo', run: () => write(dropped, from) },
    });
  }

  const markRight = (text: string, picked: string | null): void => sets.markRight(text, picked);
</script>

{#snippet change(label: string, from: number, to: number, wanted: 1 | -1)}
  <span class={['tag', from !== to && ((to - from) * wanted > 0 ? 'good' : 'bad')]}>
    {label}
    {number(from)} → {number(to)}
  </span>
{/snippet}

<div class="panel-head">
  <button class="button quiet back" onclick={onback}>← Skills</button>
  <h2 class="clip">{name}</h2>
  {#if now}
    <span class="soft clip">takes {plural(now.taken.length, 'prompt')}, loses {number(now.lost.length)}</span>
  {/if}
</div>
<div class="content stack">
  <div onfocusout={letGo}>
    <DiffField
      label="Description of {name}"
      testid="catalog-description"
      original={before}
      value={typed ?? description}
      oninput={(text) => write((typed = text))}
    />
  </div>
  {#if before !== description}
    <p class="row wrap" data-testid="skill-change">
      {#if was && now}
        {@render change('takes', was.taken.length, now.taken.length, -1)}
        {@render change('own', was.right.count, now.right.count, 1)}
      {/if}
      {#if tokens.value}{@render change(
          'tokens',
          tokens.value[0]?.tokens ?? 0,
          tokens.value[1]?.tokens ?? 0,
          -1,
        )}{/if}
    </p>
  {/if}
  <div class="row wrap">
    <button class="button" onclick={onshorten}>Shorten…</button>
    <button class="button" disabled={!onsuggest} onclick={onsuggest}>Suggest one</button>
    <button class="button" onclick={ontrials}>Test in Trials</button>
    {#if before !== description}
      <button class="button quiet" onclick={revert}>Revert</button>
    {/if}
  </div>
  {#if !now}
    <p class="soft">Check the catalog to see which prompts it takes from other skills, and which it loses.</p>
  {:else}
    {#if now.taken.length > 0 && before === description}
      <p class="soft small">
        Drop the words that win it other skills’ prompts, or add “Not for …”. Keywords’ figures follow as you
        type.
      </p>
    {/if}
    <PromptList
      title="Takes"
      results={now.taken}
      words={words.value}
      variant={audit.now}
      about={name}
      onright={markRight}
    />
    <PromptList title="Loses" results={now.lost} variant={audit.now} about={name} onright={markRight} />
    {#if now.taken.length + now.lost.length === 0}
      <p class="soft">
        {now.right.of > 0
          ? 'It gets its own prompts, and takes no others.'
          : 'No prompt expects it, and it takes none.'}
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
