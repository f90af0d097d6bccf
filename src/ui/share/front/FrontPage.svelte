<!-- A demo's front page. It is also saved as plain HTML, so all that it does must work with no script. -->
<script lang="ts" module>
  export interface Ways {
    /** The skills' archive: where it is, or how to save it. */
    download: { name: string; href: string } | (() => void);
    /** The workbench's address, if there is one. */
    inside?: string;
  }
</script>

<script lang="ts">
  import { number } from '../../../messages/format';
  import { renderMarkdown } from '../../kit/render-markdown';
  import Catalog from './Catalog.svelte';
  import { startOf, type Answer, type Front } from './front';
  import Install from './Install.svelte';

  interface Props extends Ways {
    front: Front;
    /** In characters: how much of each text, and of the catalog, is shown. */
    room?: number;
    /** It is a picture of the page within another, and so has none of the page's hooks. */
    preview?: boolean;
  }
  const { front, download, inside, room = 20_000, preview = false }: Props = $props();
  const { skills, exchange, isCollection } = $derived(front);
  const many = $derived(skills.length > 1);

  const hook = (name: string): string | undefined => (preview ? undefined : name);
  const start = (text: string): string => startOf(text, room);
</script>

{#snippet cut(text: string)}
  {#if text.length > room}
    <p class="fine">
      This is the start of {number(text.length)} characters.{inside ? ' Look inside for the rest.' : ''}
    </p>
  {/if}
{/snippet}

{#snippet prose(text: string, testid?: string)}
  <div
    class="prose"
    data-testid={testid}
    {@attach (element) => element.replaceChildren(renderMarkdown(start(text)))}
  ></div>
  {@render cut(text)}
{/snippet}

{#snippet side({ text, instead }: Answer, testid: string)}
  {#if text.trim()}{@render prose(text, hook(testid))}{:else}<p class="quiet">{instead}</p>{/if}
{/snippet}

<svelte:element this={preview ? 'div' : 'main'} class="front" data-testid={hook('front-page')}>
  <div class="sheet">
    <h1>{start(front.title)}</h1>
    {#if front.note.trim()}
      <div class="lede">{@render prose(front.note)}</div>
    {:else if skills.length === 1}
      <p class="lede brief">{start(skills[0]?.description ?? '')}</p>
    {/if}

    <div class="actions">
      {#if skills.length > 0}
        {const label = $derived(many ? `Download ${number(skills.length)} skills` : 'Download the skill')}
        {#if typeof download === 'function'}
          <button class="act main" data-testid={hook('download-skill')} onclick={download}>{label}</button>
        {:else}
          <a class="act main" data-testid="download-skill" href={download.href} download={download.name}>
            {label}
          </a>
        {/if}
        <Install {many} />
      {/if}
      {#if inside}
        <a class="act" data-testid={hook('look-inside')} href={inside}>
          {front.hasLesson ? 'Look inside: start the lesson' : 'Look inside'}
        </a>
      {/if}
    </div>

    {#if isCollection}<Catalog {skills} {room} />{/if}

    {#if exchange}
      <section class="exchange" aria-label="An example">
        {#if isCollection}
          <h2>
            {front.shown.length > 0 ? `An example, with ${start(front.shown.join(', '))}` : 'An example'}
          </h2>
        {/if}
        <p class="prompt">{start(exchange.prompt)}</p>
        {#if exchange.without}
          <div class="sides" role="radiogroup" aria-label="Which answer to show">
            <label class="act"><input type="radio" name="side" checked />With the skill</label>
            <label class="act"><input type="radio" name="side" value="without" />Without</label>
          </div>
        {/if}
        <div class="answers">
          <article class="with">
            <h2>{exchange.skills.length > 0 ? 'With the skill' : 'With no skill picked'}</h2>
            {@render side(exchange.with, 'answer')}
          </article>
          {#if exchange.without}
            <article class="without">
              <h2>Without the skill</h2>
              {@render side(exchange.without, 'answer-without')}
            </article>
          {/if}
        </div>
        <p class="fine" data-testid={hook('recorded')}>{exchange.label}</p>
      </section>
    {/if}

    {#if front.evidence.length > 0}
      <ul class="evidence" aria-label="Evidence">
        {#each front.evidence as { figure, claim, share, detail, label } (claim)}
          <li>
            <p><b>{figure}</b> {start(claim)}</p>
            {#if share !== undefined}<div class="cost"><div style:width="{100 * share}%"></div></div>{/if}
            {#if detail}<p class="quiet">{start(detail)}</p>{/if}
            <p class="fine">{start(label)}</p>
          </li>
        {/each}
      </ul>
    {/if}

    <p class="fine foot">
      A skill is a folder of instructions that an AI agent reads when a task calls for it. Shared with
      Skillpeel.
    </p>
  </div>
</svelte:element>
