<script lang="ts">
  import common from '#messages/common';
  import m from '#messages/learn';
  import type { Snippet } from 'svelte';
  import { newId } from '../../agent/id';
  import { progressId, scratchId } from '../../lessons/built-in';
  import { COURSE } from '../../lessons/course';
  import { BLANK_STEP } from '../../lessons/editing';
  import { upgraded } from '../../lessons/numbered-ticks';
  import { tasksDone } from '../../lessons/ticks';
  import { useApp, useDesk } from '../state/app.svelte';
  import type { Learner } from '../state/learn/learner.svelte';
  import { readProgress } from '../state/learn/saved-progress';
  import { leaveLessons } from '../state/learn/scratch';

  const { learner, offline }: { learner: Learner; offline: Snippet<[() => void]> } = $props();
  let preparing = $state(false);
  const app = useApp();
  const { workspace } = useDesk();

  const entries = COURSE.map(({ lesson, summary }) => {
    const id = scratchId(lesson.id);
    const progress = readProgress(id);
    const edited = (progress?.at ?? progressId(id)) === id ? progress?.count : undefined;
    return {
      lesson,
      summary,
      started: progress !== null,
      ...(edited ?? tasksDone(lesson, progress && upgraded(progress, lesson), lesson)),
    };
  });
  const finished = entries.filter(({ done, of }) => done === of).length;
  const upNext = entries.find(({ done, of }) => done < of);

  function write(): void {
    if (!learner.lesson)
      workspace.lessons.put({ id: newId(), title: workspace.details.name, steps: [BLANK_STEP] });
    learner.edit();
    app.route.go('playground');
  }
</script>

<section class="panel" aria-label={common.views.learn()}>
  <div class="page stack">
    <div class="row wrap">
      <div class="intro">
        <h2>{m.view.heading()}</h2>
        <p class="soft">{m.view.intro()}</p>
      </div>
      {#if finished > 0}<span class="soft">
          {m.view.finished({ done: finished, of: entries.length })}
        </span>{/if}
      {#if learner.builtIn}
        <button class="button" onclick={() => leaveLessons(app)}>{m.view.leave()}</button>
      {/if}
      {#if upNext}
        <a class="button primary" href="#learn/{upNext.lesson.id}">
          {entries.some(({ started }) => started) ? m.view.continue() : m.view.start()}
        </a>
      {/if}
    </div>

    <ol>
      {#each entries as { lesson, summary, started, done, of }, index (lesson.id)}
        <li>
          <a class="lesson row" href="#learn/{lesson.id}">
            <span class={['number', { finished: done === of }]} aria-hidden="true">
              {index === entries.length - 1 ? '★' : index + 1}
            </span>
            <span class="grow"><b>{lesson.title}</b><span class="summary soft">{summary}</span></span>
            {#if done === of}
              <span class="tag good">{m.done()}</span>
            {:else if started}
              <span class="tag">{m.view.tasks({ done, of })}</span>
            {/if}
          </a>
        </li>
      {/each}
    </ol>

    <div class="teach row wrap">
      <div class="intro">
        <h3>{m.view.teaching()}</h3>
        <p class="soft">{m.view.teach({ name: workspace.details.name })}</p>
      </div>
      {#if !app.presenting}
        <button class="button" onclick={() => (app.presenting = true)}>{m.view.present()}</button>
      {/if}
      <button class="button" onclick={() => (preparing = true)}>{m.view.offline()}</button>
      <button class="button" onclick={write}>
        {learner.lesson ? m.view.edit() : m.view.write()}
      </button>
    </div>
  </div>
</section>
{#if preparing}{@render offline(() => (preparing = false))}{/if}

<style>
  section {
    overflow: auto;
  }
  .page {
    gap: 1.4rem;
    width: min(100%, 72rem);
    margin-inline: auto;
    padding: 1.8rem 1.4rem;
  }
  .intro {
    flex: 1 1 18rem;
  }
  h2 {
    font-size: 1.5rem;
    letter-spacing: -0.01em;
  }
  ol {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 26rem), 1fr));
    gap: 0.6rem;
    padding: 0;
    list-style: none;
  }
  .lesson {
    gap: 0.9rem;
    height: 100%;
    padding: 0.8rem 1rem;
    border: 1px solid var(--line);
    border-radius: 9px;
    color: inherit;
    text-decoration: none;
  }
  .lesson:hover {
    border-color: var(--line-strong);
  }
  .number {
    display: grid;
    flex: none;
    place-items: center;
    width: 2.2rem;
    height: 2.2rem;
    border-radius: 50%;
    background: var(--hover);
    font-weight: 600;
  }
  .finished {
    background: var(--talk);
    color: var(--on-fill);
  }
  .summary {
    display: block;
  }
  .teach {
    padding-top: 1.4rem;
    border-top: 1px solid var(--line);
  }
</style>
