<!-- All edits as one variant, and the way back to disk. -->
<script lang="ts">
  import m from '#messages/catalog';
  import { describeUncompared } from '../../wording/trials';
  import type { Audit } from './audit.svelte';
  import type { Disk } from './disk.svelte';
  import VerdictTag from './VerdictTag.svelte';

  const { audit, disk, onreview }: { audit: Audit; disk: Disk; onreview: () => void } = $props();

  /** A skill counts once, though a rename changes each of its copies. */
  const changed = $derived.by(() => {
    const rows = new Set(audit.skills.map(({ id }) => id));
    return audit.variant?.put?.filter(({ id }) => rows.has(id)) ?? [];
  });
  const cards = $derived(changed.length);
  const kind = $derived.by(() => {
    const was = new Map(audit.before.map((skill) => [skill.id, skill]));
    const reworded = changed.every(
      ({ id, name, description }) => was.get(id)?.name === name && was.get(id)?.description !== description,
    );
    return reworded ? 'descriptions' : 'skills';
  });
  const judges = $derived(audit.compared.filter(({ seen }) => !seen).length);
  const uncompared = $derived(audit.outdated ? 0 : audit.results.length - audit.compared.length);
  const files = $derived(disk.fileCount);
  const absent = $derived(audit.deleted.length + audit.gone.length + audit.off.length);
  const elsewhere = $derived(disk.followersAmong(audit.skills).length);
  const { overall, verdict, tokens } = $derived(audit);
  const saved = $derived((tokens[0] ?? 0) - (tokens[1] ?? 0));

  async function save(): Promise<void> {
    if (disk.all.folders.length > 1 || disk.recoded.length > 0) return onreview();
    await disk.save();
    if (disk.refusals.length + disk.all.blocked.length + disk.all.unknown.length > 0) onreview();
  }
</script>

{#snippet size()}{(saved > 0 ? m.bar.shorter : m.bar.longer)({ count: Math.abs(saved) })}{/snippet}

{#if cards + files + audit.deleted.length + disk.all.blocked.length > 0 || audit.markedAt}
  <footer class="row wrap" data-testid="catalog-changes">
    <p class="row wrap grow">
      <b>{cards > 0 ? m.bar[kind]({ count: cards }) : m.changes.files({ count: files })}</b>
      {#if cards > 0 && overall && verdict && !audit.outdated}
        {const { gained, lost } = $derived(overall)}
        <span>
          {#if saved}{@render size()} ·{/if}
          {m.bar.prompts({ gained: gained.length, lost: lost.length })}
        </span>
        <span>
          <VerdictTag {verdict}>
            {#if judges < audit.compared.length}<span class="soft small">
                {m.bar.heldOut({ count: judges })}
              </span>{/if}
          </VerdictTag>
        </span>
      {:else if cards > 0 && saved && !audit.outdated}
        <span>{@render size()}</span>
      {:else if audit.markedAt && cards === 0}
        <span>{m.bar.sinceMark()}</span>{/if}
      {#if cards > 0 && uncompared > 0}<span class="soft small">{describeUncompared(uncompared)}</span>{/if}
      {#if absent > 0}<span class="soft small">{m.bar.absent({ count: absent })}</span>{/if}
      {#if elsewhere > 0}<span class="soft small">{m.bar.elsewhere({ count: elsewhere })}</span>{/if}
    </p>
    <button class={['button', !disk.canSave && 'primary']} onclick={onreview}>{m.bar.review()}</button>
    {#if disk.canSave}<button class="button primary" disabled={disk.saving} onclick={save}>
        {m.save.toFolder()}
      </button>{/if}
  </footer>
{/if}

<style>
  footer {
    position: sticky;
    bottom: 0;
    padding: 0.7rem 1.1rem;
    border-top: 1px solid var(--line);
    background: var(--bg);
  }
  footer:has(:global(.good)) {
    background: var(--talk-tint);
  }
  /* Above the views' tabs. */
  @media (width < 700px) {
    footer {
      bottom: 3.4rem;
    }
    :global(body):has(footer) {
      --notices-above: 12rem;
    }
    footer > p.grow {
      flex-basis: 100%;
    }
  }
  p.grow {
    flex-basis: 18rem;
    row-gap: 0.1rem;
  }
</style>
