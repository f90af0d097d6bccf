<script lang="ts">
  import m from '#messages/skills';
  import { number } from '../../messages/format';
  import { DISCOVERY } from '../../context/discovery';
  import { sendsCards } from '../../context/loading';
  import { isPinned } from '../../context/settings';
  import { agentFolderOf, namespaceOf, scopeOf } from '../../skills/layout';
  import { folderName } from '../../skills/skill';
  import { SCOPE_NAMES } from '../../wording/scope';
  import type { WorkspaceSkill } from '../../workspace/workspace';
  import LayerMark from '../kit/LayerMark.svelte';
  import Menu from '../kit/Menu.svelte';
  import { useDesk } from '../state/app.svelte';
  import type { Naming } from './naming';
  import SkillActions from './SkillActions.svelte';
  import SkillFiles from './SkillFiles.svelte';

  interface Props {
    skill: WorkspaceSkill;
    /** For each copy that the profile passes over, the one that it reads. */
    unread: ReadonlyMap<WorkspaceSkill, WorkspaceSkill>;
    onnaming: (naming: Naming) => void;
  }
  const { skill, unread, onnaming }: Props = $props();
  const { workspace, timeline, selection, analysis, edits } = useDesk();

  const id = $derived(skill.id);
  const facts = $derived(analysis.facts(id));
  const name = $derived(facts?.manifest.name ?? folderName(skill));
  const card = $derived(facts?.card);
  const selected = $derived(selection.place?.skill === id);
  const loaded = $derived(analysis.loaded.get(id));
  const bodyLoaded = $derived(loaded?.has(null) ?? false);
  const pinned = $derived(isPinned(workspace.settings, id));

  const copies = $derived.by(() => {
    const read = unread.get(skill) ?? skill;
    return [read, ...[...unread].flatMap(([copy, instead]) => (instead === read ? [copy] : []))];
  });
  const origin = $derived(
    [
      namespaceOf(skill) ?? (scopeOf(skill) !== 'project' && SCOPE_NAMES[scopeOf(skill)]),
      skill.command && m.row.command(),
      copies.length > 1
        ? m.row.copies({ folder: agentFolderOf(skill) ?? 'skills', count: copies.length })
        : DISCOVERY[workspace.settings.profile].listsTwins && agentFolderOf(skill),
    ].filter(Boolean),
  );

  const files = $derived(facts?.files?.filter(({ tokens }) => tokens !== null) ?? []);
  const sum = (some: typeof files): number => some.reduce((total, { tokens }) => total + (tokens ?? 0), 0);
  const read = $derived(files.filter((file) => loaded?.has(file.path)));

  const problems = $derived.by(() => {
    const findings = analysis.findings(id);
    const [errors = 0, warnings = 0] = ['error', 'warning'].map(
      (level) => findings.filter(({ severity }) => severity === level).length,
    );
    if (errors > 0) return { kind: 'bad', text: m.row.errors({ count: errors }) };
    return warnings > 0 ? { kind: 'warn', text: m.row.warnings({ count: warnings }) } : null;
  });
</script>

<div
  class={['skill', { selected, off: !skill.enabled }]}
  data-testid="skill-row"
  data-skill={facts?.manifest.name}
>
  <div class="row title">
    <input
      type="checkbox"
      aria-label={m.row.use({ name })}
      checked={skill.enabled}
      onchange={() =>
        edits.setEnabled(
          copies.map(({ id }) => id),
          !skill.enabled,
        )}
    />
    <button
      class="name grow clip"
      title={skill.path}
      aria-current={selected}
      onclick={() => selection.open(id)}
    >
      {name}
    </button>
    {#if bodyLoaded}<span class="tag info state">
        {pinned ? m.row.pinned() : timeline.isPreviewed(id, null) ? m.row.preview() : m.row.loaded()}
      </span>{/if}
    {#if problems}<span class="tag {problems.kind}">{problems.text}</span>{/if}
    <span class="menu">
      <Menu label="⋯" caret={false} class="button quiet" aria-label={m.row.more({ name })}>
        <SkillActions {skill} {copies} {name} {onnaming} />
      </Menu>
    </span>
  </div>
  <div class="below">
    {#if origin.length > 0}<p class="small soft clip" data-testid="skill-origin">{origin.join(' · ')}</p>{/if}
    <div class="row wrap chips small soft">
      {#if card}
        <span class="chip" title={m.row.cardHint()}>
          <LayerMark
            layer="catalog"
            filled={card.tokens > 0 && sendsCards(workspace.settings.loading)}
          /><span class="visually-hidden">{m.row.card()}</span>
          {card.tokens === card.asked || card.fate === 'unlisted'
            ? number(card.asked)
            : m.row.part({ part: card.tokens, whole: card.asked })}
        </span>
      {/if}
      {#if facts?.body !== undefined}
        <button
          class="chip"
          title={m.row.bodyHint()}
          aria-label={m.row.body({ count: facts.body, name })}
          aria-pressed={bodyLoaded}
          disabled={!skill.enabled}
          onclick={() => timeline.setPreviewed(id, [null], !bodyLoaded)}
        >
          <LayerMark layer="body" filled={bodyLoaded} />{number(facts.body)}
        </button>
      {/if}
      {#if files.length > 0}
        <button
          class="chip"
          title={m.row.filesHint()}
          aria-label={m.row.files({ count: sum(files), name })}
          aria-pressed={read.length > 0}
          disabled={!skill.enabled}
          onclick={() =>
            timeline.setPreviewed(
              id,
              files.map((file) => file.path),
              read.length < files.length,
            )}
        >
          <LayerMark layer="file" filled={read.length > 0} />{read.length > 0 && read.length < files.length
            ? m.row.part({ part: sum(read), whole: sum(files) })
            : number(sum(files))}
        </button>
      {/if}
      {#if card && card.fate !== 'whole' && skill.enabled && !pinned}
        <span class={['tag', { warn: card.fate !== 'unlisted' }]} title={card.reason} data-testid="card-fate">
          {m.row.fate[card.fate]()}
        </span>
      {/if}
    </div>
    {#if selected}<SkillFiles {skill} />{/if}
  </div>
</div>

<style>
  .skill {
    position: relative;
    padding: 0.55rem 0.7rem 0.45rem 1.1rem;
    border-bottom: 1px solid var(--line-faint);
  }
  .selected {
    background: color-mix(in srgb, var(--l2-tint) 55%, var(--panel));
    box-shadow: inset 3px 0 var(--l2);
  }
  .title {
    gap: 0.3rem;
  }
  input {
    width: 1rem;
    height: 1rem;
    margin-right: 0.3rem;
  }
  .name {
    min-height: 24px;
    font-weight: 600;
  }
  /* The whole row selects the skill; its other controls sit above this. */
  .skill:not(.selected) .name::after {
    position: absolute;
    inset: 0;
    content: '';
  }
  input,
  .menu,
  .chip[title]:is(button),
  .tag[title] {
    position: relative;
    z-index: 1;
  }
  /* The filled 2 says the same, and the name needs the room. */
  @container main (width < 1100px) {
    .state {
      display: none;
    }
  }
  .off .name {
    color: var(--soft);
  }
  .menu > :global(button) {
    min-width: 24px;
    min-height: 24px;
    justify-content: center;
    padding: 0;
  }
  @media (hover: hover) {
    .skill:not(:hover, :focus-within, .selected) .menu > :global(button) {
      opacity: 0;
    }
  }
  .below {
    margin: 0 0.4rem 0 1.6rem;
  }
  .chips {
    gap: 0 0.8rem;
    min-height: 24px;
  }
  .chip {
    display: inline-flex;
    align-items: center;
    gap: 0.3rem;
    min-height: 24px;
  }
  button.chip:hover:enabled {
    color: var(--ink);
  }
</style>
