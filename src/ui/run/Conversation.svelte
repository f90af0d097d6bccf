<script lang="ts">
  import m from '#messages/conversation';
  import { sentences } from '../../messages/format';
  import { abilitiesOf } from '../../models/abilities';
  import Markdown from '../kit/Markdown.svelte';
  import { provenance } from '../kit/author';
  import { useApp, useDesk } from '../state/app.svelte';
  import { isForeignRecording } from '../state/recordings';
  import EditDialog from './EditDialog.svelte';
  import HandOvers from './HandOvers.svelte';
  import Outcome from './Outcome.svelte';
  import Questions from '../kit/Questions.svelte';
  import Transcript from './Transcript.svelte';
  import Rich from '../kit/Rich.svelte';

  const app = useApp();
  const { connection } = app;
  const { workspace, timeline, selection, scales, analysis, runLedger, chat } = useDesk();
  let editing: number | null = $state(null);
  const unfolding = $derived(timeline.playing || app.presenting);
  const label = $derived(timeline.run && provenance(timeline.run));
  const foreign = $derived(
    timeline.run !== undefined && isForeignRecording(timeline.run, workspace.skills.all),
  );
</script>

{#if label}
  <p class="callout info" title={timeline.model?.id}>
    <span data-testid="recorded">{sentences(label, foreign && m.foreign())}</span>
    {#if chat.interrupted}<button class="link" onclick={() => chat.resume()}>{m.back()}</button>{/if}
  </p>
{/if}
{#if timeline.run?.flaw}
  <p class="callout warn" data-testid="flaw">
    <Rich text={m.flaw()} />
  </p>
{/if}
<Transcript
  events={timeline.events}
  ledger={runLedger.current}
  upTo={timeline.upTo}
  {unfolding}
  {foreign}
  onselect={(index) => timeline.showUpTo(index + 1)}
  onedit={chat.running || timeline.run?.recorded ? undefined : (index) => (editing = index)}
/>
{#if chat.live}
  {#if chat.live.text}<div class="streaming" data-testid="answer" aria-busy="true">
      <Markdown text={chat.live.text} streaming />
    </div>{/if}
  <Questions
    live={chat.live}
    window={scales.window}
    writes={abilitiesOf(connection.model.info).writesAnswers}
    onopen={(skill, file) => selection.open(skill, file)}
  />
  {#if !chat.live.text && !chat.live.approval && !chat.live.overflow}<p class="soft" role="status">
      {chat.live.status || m.waiting()}
    </p>{/if}
{:else if !chat.running && !(unfolding && timeline.stepNumber < timeline.stops.length)}
  <HandOvers events={timeline.events} />
  <Outcome events={timeline.events} />
  {#if analysis.budget?.outdated && !timeline.run?.recorded}
    <p class="soft" data-testid="outdated">
      <span class="tag warn">{m.outdated()}</span>
      {m.changed()}
    </p>
  {/if}
{/if}
{#if editing !== null}<EditDialog index={editing} onclose={() => (editing = null)} />{/if}

<style>
  .streaming {
    padding: 0.8rem 0.9rem;
    border: 1px solid var(--line);
    border-radius: 9px;
  }
</style>
