<script lang="ts">
  import m from '#messages/share-dialog';
  import { describeGap, lessonGaps, promptsLeftOut } from '../../lessons/gaps';
  import { exposuresOf } from '../../workspace/formats/exposure';
  import { emptyWorkspace, type Workspace } from '../../workspace/workspace';
  import Dialog from '../kit/Dialog.svelte';
  import Rich from '../kit/Rich.svelte';
  import { useApp, useDesk } from '../state/app.svelte';
  import Contents from './Contents.svelte';
  import EmbedOffer from './EmbedOffer.svelte';
  import FileOffers from './FileOffers.svelte';
  import './front/front.css';
  import FrontPage from './front/FrontPage.svelte';
  import LinkOffer from './LinkOffer.svelte';
  import { Outgoing } from './outgoing.svelte';
  import SiteOffer from './SiteOffer.svelte';

  const { onclose }: { onclose: () => void } = $props();
  const { library, route, notices } = useApp();
  const { workspace, selection, analysis } = useDesk();
  const MOST_NAMED = 5;

  // A lesson needs its skills, and a demo that is passed on was already chosen by someone.
  const whole = Boolean(library.demo) || workspace.lessons.size > 0 || route.hash === 'catalog';
  const outgoing = new Outgoing({ workspace, selection, analysis, notices, whole });
  const inContents = $derived(exposuresOf(outgoing.contents));
  const exposures = $derived([...exposuresOf(heading()), ...inContents]);
  const gaps = $derived(
    outgoing.contents.lessons.flatMap((lesson) => lessonGaps(lesson, outgoing.contents.skills)),
  );
  const noPrompts = $derived(promptsLeftOut(outgoing.contents, outgoing.source));

  /** The title and the note alone. */
  function heading(): Workspace {
    const empty = emptyWorkspace('', outgoing.title);
    return { ...empty, details: { ...empty.details, note: outgoing.note } };
  }
</script>

<Dialog title={m.title()} width="76rem" {onclose}>
  {#if exposures.length > 0}
    <div class="callout warn" role="alert" data-testid="secrets">
      <Rich text={m.secrets.warning()} />
      <ul>
        {#each exposures.slice(0, MOST_NAMED) as { kind, where } (kind + where)}<li>
            {m.secrets.found({ where, kind })}
          </li>{/each}
        {#if exposures.length > MOST_NAMED}<li>
            {m.secrets.more({ count: exposures.length - MOST_NAMED })}
          </li>{/if}
      </ul>
    </div>
  {/if}
  <div class="columns">
    <Contents {outgoing} />
    <div class="ways">
      <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
      <section class="preview" aria-label={m.preview()} data-testid="share-preview" tabindex="0">
        <div inert>
          <FrontPage front={outgoing.front} download={() => undefined} inside="#" room={2000} preview />
        </div>
      </section>
      {#if gaps.length > 0}
        <div class="callout bad" role="alert" data-testid="lesson-gaps">
          <Rich text={m.lessonGaps()} />
          <ul>
            {#each gaps as gap (gap)}<li>{describeGap(gap, outgoing.source.skills)}</li>{/each}
          </ul>
        </div>
      {:else}
        {#if noPrompts}<p class="callout warn" role="status">{noPrompts}</p>{/if}
        <SiteOffer {outgoing} />
        <LinkOffer fragment={outgoing.packed?.fragment} />
        <details data-testid="other-ways">
          <summary>{m.otherWays()}</summary>
          <div class="stack">
            <FileOffers {outgoing} />
            <EmbedOffer
              fragment={outgoing.packed?.fragment}
              title={outgoing.front.title}
              site={outgoing.published}
            />
          </div>
        </details>
      {/if}
    </div>
  </div>
</Dialog>

<style>
  .columns {
    display: grid;
    grid-template-columns: minmax(0, 4fr) minmax(0, 7fr);
    gap: 1.2rem 2rem;
  }
  .ways > :global(* + *) {
    margin-top: 0.9rem;
    padding-top: 0.9rem;
    border-top: 1px solid var(--line);
  }
  .preview {
    height: min(21rem, 38dvh);
    overflow: auto;
    border: 1px solid var(--line);
    border-radius: 10px;
    box-shadow: var(--shadow);
  }
  .preview > div {
    zoom: 0.66;
  }
  .preview :global(.front) {
    min-height: 0;
  }
  .preview :global(.front .sheet) {
    padding-top: 24px;
  }
  details > div {
    margin-top: 0.6rem;
  }
  ul {
    padding-left: 1.2rem;
  }
  @media (width < 700px) {
    .columns {
      grid-template-columns: minmax(0, 1fr);
    }
  }
</style>
