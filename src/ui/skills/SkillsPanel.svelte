<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import m from '#messages/skills';
  import { number } from '../../messages/format';
  import { DISCOVERY, unreadCopies } from '../../context/discovery';
  import Late from '../kit/Late.svelte';
  import Menu from '../kit/Menu.svelte';
  import NameDialog from '../kit/NameDialog.svelte';
  import { useDesk } from '../state/app.svelte';
  import ListActions from './ListActions.svelte';
  import type { Naming } from './naming';
  import ScopeCosts from './ScopeCosts.svelte';
  import SkillRow from './SkillRow.svelte';

  const { addMenu }: { addMenu: Snippet } = $props();
  const { workspace, selection, analysis, importer } = useDesk();
  const FILTER_FROM = 12;
  /** Up to this many, every row is in the DOM: a stable hook. */
  const DRAWN_WHOLE = 100;

  let filter = $state('');
  let onlyBroken = $state(false);
  let naming: Naming | null = $state.raw(null);

  const selected = $derived(selection.place?.skill);
  const isLong = $derived(workspace.skillIds.length >= FILTER_FROM);
  const { broken } = $derived(analysis);
  const shown = $derived.by(() => {
    const ids =
      isLong && onlyBroken && broken.length > 0
        ? workspace.skillIds.filter((id) => broken.includes(id))
        : workspace.skillIds;
    const wanted = isLong && filter.trim().toLowerCase();
    if (!wanted) return ids;
    return ids.filter((id) => {
      const { name, description } = analysis.facts(id)?.manifest ?? {};
      return [workspace.skills.get(id)?.path, name, description].some((text) =>
        text?.toLowerCase().includes(wanted),
      );
    });
  });

  /** A skill has one row: that of the copy which the profile reads. Another copy shows only while it is open. */
  const unread = $derived(unreadCopies(DISCOVERY[workspace.settings.profile], workspace.skills.all));
  const folded = $derived(new Set([...unread.keys()].map(({ id }) => id)));
  const rows = $derived(
    folded.size > 0
      ? shown.filter((key) => key === selected || !folded.has(key) || (onlyBroken && broken.includes(key)))
      : shown,
  );

  // Another profile, or an import, opens the copy that is read. One that the user opens stays open.
  const occasion = $derived(`${workspace.settings.profile} ${workspace.skills.size}`);
  $effect(() => {
    void occasion;
    untrack(() => {
      const read = selection.skill && unread.get(selection.skill);
      if (read) selection.open(read.id);
    });
  });

  // Once the last error is mended, the next one must not hide the list again.
  $effect(() => {
    if (broken.length === 0) onlyBroken = false;
  });

  function toggleBroken(): void {
    onlyBroken = !onlyBroken;
    if (onlyBroken && shown[0]) selection.open(shown[0]);
  }

  function keepSelectedInView(list: HTMLElement): void {
    const row = selected && shown.includes(selected) && list.querySelector<HTMLElement>('.selected');
    if (
      row &&
      (row.offsetTop < list.scrollTop ||
        row.offsetTop + row.offsetHeight > list.scrollTop + list.clientHeight)
    )
      list.scrollTop = row.offsetTop;
  }
</script>

{#snippet row(id: string)}
  {const skill = $derived(workspace.skills.get(id))}
  {#if skill}<SkillRow {skill} {unread} onnaming={(asked) => (naming = asked)} />{/if}
{/snippet}

<section class="panel" aria-label={m.title()}>
  <div class="panel-head">
    <h2>{m.title()}</h2>
    <span class="soft grow" data-testid="skill-count">{number(workspace.skills.size - folded.size)}</span>
    <Menu label="⋯" caret={false} class="button quiet" aria-label={m.more()}>
      <ListActions {shown} />
    </Menu>
    {@render addMenu()}
  </div>
  {#if isLong}
    <div class="filters row wrap">
      <input
        class="grow"
        type="search"
        aria-label={m.filterSkills()}
        placeholder={m.filter()}
        bind:value={filter}
      />
      {#if broken.length > 0}
        <button class="tag bad" aria-pressed={onlyBroken} onclick={toggleBroken}>
          {m.withErrors({ count: broken.length })}{onlyBroken ? ' ✕' : ''}
        </button>
      {/if}
    </div>{/if}
  <ScopeCosts />
  {#if rows.length > DRAWN_WHOLE}
    <div class="list long">
      <Late load={() => import('./LongList.svelte')} props={{ ids: rows, selected, row }} />
    </div>
  {:else}
    <div class="list" {@attach keepSelectedInView}>
      {#each rows as id (id)}{@render row(id)}{/each}
      {#if rows.length === 0 && workspace.skillIds.length > 0}<p class="none soft">
          {m.noMatch({ filter })}
        </p>{/if}
      {#if !isLong}
        <button class="drop soft small" onclick={() => importer.chooseFolder()}>
          {m.drop()}
        </button>
      {/if}
    </div>
  {/if}
</section>
{#if naming}<NameDialog {...naming} onclose={() => (naming = null)} />{/if}

<style>
  .filters {
    margin: 0.5rem 1.1rem;
  }
  input {
    flex-basis: 4rem;
  }
  .tag {
    min-height: 24px;
  }
  .list {
    position: relative;
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
    overflow: auto;
  }
  @media (height >= 700px) and (width >= 700px) {
    .list > :global(.skill:has(+ .drop)) {
      margin-bottom: 0.6rem;
    }
  }
  .none {
    padding: 1.1rem;
  }
  .drop {
    margin: auto 1.1rem 1.1rem;
    padding: 0.9rem;
    border: 1px dashed var(--line-strong);
    border-radius: 9px;
    text-align: center;
  }
  /* Chinese is set larger, and the samples and the hint must still fit a laptop's screen. */
  @media (700px <= height < 940px) and (width >= 700px) {
    .list:lang(zh):has(> .drop) > :global(.skill) {
      padding-block: 0.35rem 0.25rem;
    }
    .drop:lang(zh) {
      margin-bottom: 0.6rem;
      padding-block: 0.5rem;
    }
  }
  @media (height < 700px), (width < 700px) {
    .drop:not(:first-child) {
      display: none;
    }
  }
  @media (width < 700px) {
    .list {
      flex: none;
      max-height: 60dvh;
    }
    .long {
      height: 60dvh;
    }
  }
</style>
