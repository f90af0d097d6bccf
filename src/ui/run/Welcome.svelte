<!-- The empty chat: prompts to try or, with none, what the bar means. -->
<script lang="ts">
  import m from '#messages/run';
  import { abilitiesOf } from '../../models/abilities';
  import Late from '../kit/Late.svelte';
  import LayerMark from '../kit/LayerMark.svelte';
  import Menu from '../kit/Menu.svelte';
  import { useApp, useDesk } from '../state/app.svelte';
  import Rich from '../kit/Rich.svelte';

  const { connection } = useApp();
  const { workspace, chat } = useDesk();
</script>

{#if workspace.details.suggestions.length === 0}
  <div class="layers">
    {#each ['catalog', 'body', 'file'] as const as layer (layer)}
      <p class="row"><LayerMark {layer} /><span><Rich text={m.welcome.layers[layer]()} /></span></p>
    {/each}
  </div>
{:else}
  <div class="field">
    <h3 class="soft">{m.welcome.try()}</h3>
    {#each workspace.details.suggestions as prompt, index (index)}
      <button class="suggestion" data-testid="suggestion" onclick={() => chat.send({ prompt })}>
        {prompt}
      </button>
    {/each}
  </div>
{/if}
{#if workspace.hasSamples && workspace.details.suggestions.length > 0 && !abilitiesOf(connection.model.info).writesAnswers}
  <div>
    <span class="soft">{m.welcome.noKey()}</span>
    <Menu label={m.welcome.recorded()} class="link" caret={false}>
      <Late load={() => import('./Recordings.svelte')} />
    </Menu>
  </div>
{/if}

<style>
  .layers {
    display: grid;
    gap: 0.4rem;
    margin: 0.5rem 0;
  }
  .layers p {
    align-items: baseline;
  }
  h3 {
    margin-top: 0.4rem;
    font-weight: 400;
  }
  .field {
    gap: 0.4rem;
  }
  .suggestion {
    padding: 0.5rem 0.8rem;
    border: 1px solid var(--line);
    border-radius: 9px;
    overflow-wrap: anywhere;
  }
  .suggestion:hover {
    background: var(--talk-tint);
  }
</style>
