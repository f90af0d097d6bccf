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
  import m from '#messages/front';
  import { locale } from '#messages/locale';
  import { sentences, series } from '../../../messages/format';
  import { renderMarkdown } from '../../kit/render-markdown';
  import Rich from '../../kit/Rich.svelte';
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
  /** An answer goes before the catalog, which would push it off a phone's first screen. */
  const isAnswered = $derived(Boolean(exchange?.with.text));

  const hook = (name: string): string | undefined => (preview ? undefined : name);
  const start = (text: string): string => startOf(text, room);
</script>

{#snippet cut(text: string)}
  {#if text.length > room}
    <p class="fine">
      {sentences(m.cut({ length: text.length }), inside && m.rest())}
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

<svelte:element
  this={preview ? 'div' : 'main'}
  class="front"
  lang={locale.language}
  data-testid={hook('front-page')}
>
  <div class="sheet">
    <h1>{start(front.title)}</h1>
    {#if front.note.trim()}
      <div class="lede">{@render prose(front.note)}</div>
    {:else if skills.length === 1}
      <p class="lede brief">{start(skills[0]?.description ?? '')}</p>
    {/if}

    <div class="actions">
      {#if skills.length > 0}
        {const label = $derived(m.download({ count: skills.length }))}
        {#if typeof download === 'function'}
          <button class="act main" data-testid={hook('download-skill')} onclick={download}>{label}</button>
        {:else}
          <a class="act main" data-testid="download-skill" href={download.href} download={download.name}>
            {label}
          </a>
        {/if}
        <Install {skills} />
      {/if}
      {#if inside}
        <a class="act" data-testid={hook('look-inside')} href={inside}>
          {front.hasLesson ? m.insideLesson() : m.inside()}
        </a>
      {/if}
    </div>

    {#if isCollection && !isAnswered}<Catalog {skills} {room} />{/if}

    {#if exchange}
      <section class="exchange" aria-label={m.example.title()}>
        {#if isCollection}
          <h2>
            {front.shown.length > 0
              ? m.example.titleWith({ skills: start(series(front.shown)) })
              : m.example.title()}
          </h2>
        {/if}
        <p class="prompt">{start(exchange.prompt)}</p>
        {#if exchange.without}
          <div class="sides" role="radiogroup" aria-label={m.example.sides()}>
            <label class="act"><input type="radio" name="side" checked />{m.example.with()}</label>
            <label class="act">
              <input type="radio" name="side" value="without" />{m.example.withoutTab()}
            </label>
          </div>
        {/if}
        <div class="answers">
          <article class="with">
            <h2>{exchange.hadBody ? m.example.with() : m.example.withNone()}</h2>
            {@render side(exchange.with, 'answer')}
          </article>
          {#if exchange.without}
            <article class="without">
              <h2>{m.example.without()}</h2>
              {@render side(exchange.without, 'answer-without')}
            </article>
          {/if}
        </div>
        <p class="fine" data-testid={hook('recorded')}>{exchange.label}</p>
      </section>
    {/if}

    {#if isCollection && isAnswered}<Catalog {skills} {room} />{/if}

    {#if front.evidence.length > 0}
      <ul class="evidence" aria-label={m.evidence()}>
        {#each front.evidence as { claim, share, detail, label }, index (index)}
          <li>
            <p><Rich text={claim} /></p>
            {#if share !== undefined}<div class="cost"><div style:width="{100 * share}%"></div></div>{/if}
            {#if detail}<p class="quiet">{start(detail)}</p>{/if}
            <p class="fine">{start(label)}</p>
          </li>
        {/each}
      </ul>
    {/if}

    <p class="fine foot">
      {m.foot()}
    </p>
  </div>
</svelte:element>
