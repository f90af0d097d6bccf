<!-- What a turn under way asks of the user: leave to run a script, or what to give up when the window is full. -->
<script lang="ts">
  import type { Decision, Remedy } from '../../agent/events';
  import type { ScriptRequest } from '../../agent/turn';
  import { number } from '../../messages/format';
  import type { Question } from './question';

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
      The model asks to run <button class="link mono" onclick={() => onopen(skill.id, file)}>
        {file}
      </button>
      <code>{args.join(' ')}</code> from <b>{skill.name}</b>. It runs in a sandbox, with no network, no
      storage and no key.
    </p>
    {#if skill.allowedTools.length > 0}
      <p class="small">
        The skill lists <code>allowed-tools: {skill.allowedTools.join(', ')}</code>. Here, only you can allow
        a script.
      </p>
    {/if}
    <div class="row wrap">
      <button class="button primary" data-testid="approve-script" onclick={() => answer('once')}>
        Run it
      </button>
      <button class="button" onclick={() => answer('always')}>Allow this skill in this chat</button>
      <button class="button" onclick={() => answer('refused')}>Refuse</button>
    </div>
  </div>
{/if}
{#if live.overflow}
  {const { about: tokens, answer } = $derived(live.overflow)}
  <div class="callout warn stack" role="alert" data-testid="window-full" {@attach reveal}>
    <p>
      <b>The window is full.</b> The next request takes about {number(tokens)} tokens of {number(window)}.
      What should go?
    </p>
    <div class="row wrap">
      <button class="button" onclick={() => answer('drop')}>Drop the oldest turns</button>
      <button class="button" disabled={!writes} onclick={() => answer('summarise')}>
        Compact with a summary
      </button>
      <button class="button" disabled={!writes} onclick={() => answer('carry')}>
        New chat with the conclusions
      </button>
      <button class="button" onclick={() => answer('stop')}>Stop here</button>
    </div>
    {#if !writes}<p class="small">A summary or conclusions need a language model to write them.</p>{/if}
  </div>
{/if}
