<!-- Exactly what goes out. -->
<script lang="ts">
  import { modelOf, promptsOf, scratchOf } from '../../agent/log';
  import { testedName } from '../../experiments/picks/experiment';
  import { modelName } from '../kit/author';
  import { day, plural } from '../../messages/format';
  import { newestFirst } from '../kit/newest-first';
  import type { Pickable } from './first-choice';
  import MissingComparison from './MissingComparison.svelte';
  import type { Outgoing } from './outgoing.svelte';
  import PickList, { type Choice } from './PickList.svelte';

  const { outgoing }: { outgoing: Outgoing } = $props();
  const { source, contents: demo } = $derived(outgoing);
  const inHand = $derived(source.skills.find(({ id }) => id === outgoing.inHand));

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
        hint: modelName(modelOf(events)?.id ?? '') || 'not sent',
      })),
    ],
    [
      'comparisons',
      'Comparisons',
      newestFirst(source.comparisons).map(({ id, cases, arms }) => ({
        key: id,
        name: cases[0].text,
        hint: modelName(arms[0]?.model.id ?? ''),
      })),
    ],
    [
      'pickExperiments',
      'Trial results',
      newestFirst(source.pickExperiments).map((trial) => ({
        key: trial.id,
        name: `${testedName(trial) ?? 'All skills'}, with ${plural(trial.cases.length, 'prompt')}`,
        hint: day(trial.startedAt),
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
    [
      'lessons',
      'Lessons',
      source.lessons.map(({ id, title, steps }) => ({
        key: id,
        name: title,
        hint: plural(steps.length, 'step'),
      })),
    ],
  ]);

  const uncompared = $derived.by(() => {
    const { exchange, isCollection } = outgoing.front;
    if (isCollection || (exchange?.with.text && exchange.without?.text)) return undefined;
    return (demo.skills.find(({ id }) => id === inHand?.id) ?? demo.skills[0])?.id;
  });

  const hasLogs = $derived(demo.runs.length + demo.comparisons.length + demo.pickExperiments.length > 0);
  const attached = $derived(demo.runs.flatMap(({ events }) => scratchOf(events).map(({ path }) => path)));
</script>

<section class="stack">
  <label class="field">Title<input bind:value={outgoing.title} /></label>
  <label class="field">
    Note
    <textarea rows="2" bind:value={outgoing.note} placeholder="What should a visitor look at?"></textarea>
  </label>
  {#if uncompared}<MissingComparison {outgoing} skill={uncompared} />{/if}
  <div class="field">
    <h3>What goes out</h3>
    {#if inHand && !outgoing.chosen.skills.has(inHand.id)}
      <p class="soft">
        This is your last choice.
        <button class="link" onclick={() => outgoing.startAfresh()}>Start afresh from {inHand.path}</button>
      </p>
    {/if}
    {#each lists as [kind, label, choices] (kind)}
      {#if choices.length > 0}
        <PickList
          {label}
          {choices}
          open={kind === 'runs' || kind === 'lessons'}
          chosen={outgoing.chosen[kind]}
          onchange={(keys) => outgoing.choose(kind, keys)}
        />
      {/if}
    {/each}
    {#if source.details.suggestions.length > 0}
      <label class="row">
        <input
          type="checkbox"
          checked={outgoing.suggests}
          onchange={({ currentTarget }) =>
            outgoing.choose('suggestions', new Set(currentTarget.checked ? ['all'] : []))}
        />
        {plural(source.details.suggestions.length, 'suggested prompt')}
      </label>
    {/if}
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
