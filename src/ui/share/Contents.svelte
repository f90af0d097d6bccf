<!-- Exactly what goes out. -->
<script lang="ts">
  import { modelOf, promptsOf, scratchOf } from '../../agent/log';
  import type { Topic } from '../../workspace/fields';
  import { day, plural } from '../kit/format';
  import { newestFirst } from '../kit/newest-first';
  import type { Outgoing, Pickable } from './outgoing.svelte';
  import PickList, { type Choice } from './PickList.svelte';

  const { outgoing }: { outgoing: Outgoing } = $props();
  const { source, demo } = $derived(outgoing);

  const lists: [Pickable, string, Choice[]][] = $derived([
    [
      'skills',
      'Skills',
      source.skills
        .toSorted((a, b) => a.position - b.position)
        .map(({ id, path, files }) => ({ key: id, name: path, hint: plural(files.length, 'file') })),
    ],
    [
      'runs',
      'Runs',
      newestFirst(source.runs).map(({ id, events }) => ({
        key: id,
        name: promptsOf(events)[0] ?? '',
        hint: modelOf(events)?.id ?? 'not sent',
      })),
    ],
    [
      'comparisons',
      'Comparisons',
      newestFirst(source.comparisons).map(({ id, cases, arms }) => ({
        key: id,
        name: cases[0].text,
        hint: arms[0]?.model.id ?? '',
      })),
    ],
    [
      'pickExperiments',
      'Trial results',
      newestFirst(source.pickExperiments).map(({ id, skill, listings, cases, startedAt }) => ({
        key: id,
        name: `${listings.find((one) => one.id === skill)?.name ?? 'All skills'}, with ${plural(cases.length, 'prompt')}`,
        hint: day(startedAt),
      })),
    ],
    [
      'promptSets',
      'Prompt sets',
      source.promptSets.map(({ id, name, prompts }) => ({
        key: id,
        name,
        hint: plural(prompts.length, 'prompt'),
      })),
    ],
  ]);

  const switches: [Topic, number, string][] = $derived([
    [
      'prompts',
      source.details.suggestions.length,
      plural(source.details.suggestions.length, 'suggested prompt'),
    ],
    ['lessons', source.lessons.length, `The lesson “${source.lessons[0]?.title}”`],
  ]);

  const hasLogs = $derived(demo.runs.length + demo.comparisons.length + demo.pickExperiments.length > 0);
  const attached = $derived(demo.runs.flatMap(({ events }) => scratchOf(events).map(({ path }) => path)));
</script>

<section class="stack">
  <label class="field">Title<input bind:value={outgoing.title} /></label>
  <label class="field">
    Note
    <textarea rows="2" bind:value={outgoing.note} placeholder="What should a visitor look at?"></textarea>
  </label>
  <div class="field">
    <h3>What goes out</h3>
    {#each lists as [kind, label, choices] (kind)}
      {#if choices.length > 0}
        <PickList
          {label}
          {choices}
          open={kind === 'runs'}
          chosen={outgoing.chosen[kind]}
          onchange={(keys) => outgoing.choose(kind, keys)}
        />
      {/if}
    {/each}
    {#each switches as [topic, count, label] (topic)}
      {#if count > 0}
        <label class="row">
          <input
            type="checkbox"
            checked={outgoing.topics.has(topic)}
            onchange={({ currentTarget }) => outgoing.include(topic, currentTarget.checked)}
          />
          {label}
        </label>
      {/if}
    {/each}
  </div>
  {#if hasLogs && demo.skills.length < source.skills.length}
    <p class="callout">
      A run or a trial holds the text that it sent, even that of a skill that you leave out.
    </p>
  {/if}
  <p class="soft small">
    The agent’s settings go too{source.details.settings.systemPrompt === null
      ? ''
      : ', with your system prompt'}.
    {#if attached.length > 0}So do the runs’ files: {[...new Set(attached)].join(', ')}.{/if}
    Your key and your provider’s address never do.
  </p>
</section>

<style>
  textarea {
    resize: vertical;
  }
</style>
