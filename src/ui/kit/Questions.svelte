<!-- What a turn under way asks of the user: leave to run a script, or what to give up when the window is full. -->
<script lang="ts">
  import m from '#messages/turn-questions';
  import type { Decision, Remedy } from '../../agent/events';
  import type { ScriptRequest } from '../../agent/turn';

  import type { Question } from './question';
  import Rich from './Rich.svelte';

  interface Props {
    live: { approval: Question<ScriptRequest, Decision> | null; overflow: Question<number, Remedy> | null };
    window: number;
    /** Whether the model can write a summary. */
    writes: boolean;
    onopen: (skill: string, file: string) => void;
  }
  const { live, window, writes, onopen }: Props = $props();

  function reveal(element: HTMLElement): void {
    element.scrollIntoView({ block: 'nearest' });
  }
</script>

{#if live.approval}
  {const {
    about: { skill, file, args },
    answer,
  } = $derived(live.approval)}
  <div class="callout warn stack" role="alert" {@attach reveal}>
    <p>
      <Rich text={m.script({ file, args: args.join(' '), skill: skill.name })}>
        {#snippet link(path)}<button class="link mono" onclick={() => onopen(skill.id, file)}>
            {path}
          </button>{/snippet}
      </Rich>
    </p>
    {#if skill.allowedTools.length > 0}
      <p class="small">
        <Rich text={m.allowedTools({ tools: skill.allowedTools.join(', ') })} />
      </p>
    {/if}
    <div class="row wrap">
      <button class="button primary" data-testid="approve-script" onclick={() => answer('once')}>
        {m.once()}
      </button>
      <button class="button" onclick={() => answer('always')}>{m.always()}</button>
      <button class="button" onclick={() => answer('refused')}>{m.refuse()}</button>
    </div>
  </div>
{/if}
{#if live.overflow}
  {const { about: tokens, answer } = $derived(live.overflow)}
  <div class="callout warn stack" role="alert" data-testid="window-full" {@attach reveal}>
    <p>
      <Rich text={m.full({ tokens, window })} />
    </p>
    <div class="row wrap">
      <button class="button" onclick={() => answer('drop')}>{m.drop()}</button>
      <button class="button" disabled={!writes} onclick={() => answer('summarise')}>
        {m.summarise()}
      </button>
      <button class="button" disabled={!writes} onclick={() => answer('carry')}>
        {m.carry()}
      </button>
      <button class="button" onclick={() => answer('stop')}>{m.stop()}</button>
    </div>
    {#if !writes}<p class="small">{m.needsWriter()}</p>{/if}
  </div>
{/if}
