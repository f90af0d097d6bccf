<!-- The empty chat: prompts to try or, with none, what the bar means. -->
<script lang="ts">
  import { abilitiesOf } from '../../models/abilities';
  import LayerMark from '../kit/LayerMark.svelte';
  import Menu from '../kit/Menu.svelte';
  import { useApp, useDesk } from '../state/app.svelte';
  import Recordings from './Recordings.svelte';

  const { connection } = useApp();
  const { workspace, chat } = useDesk();
</script>

{#if workspace.details.suggestions.length === 0}
  <div class="layers">
    <p class="row">
      <LayerMark layer="catalog" /><span>Every skill’s <b>name and description</b> is always sent.</span>
    </p>
    <p class="row"><LayerMark layer="body" /><span>Its <b>body</b> is sent once the model picks it.</span></p>
    <p class="row">
      <LayerMark layer="file" /><span>Its <b>files</b> are sent only when they are read.</span>
    </p>
  </div>
{:else}
  <div class="field">
    <h3 class="soft">Try a prompt, and watch the bar</h3>
    {#each workspace.details.suggestions as prompt, index (index)}
      <button class="suggestion" data-testid="suggestion" onclick={() => chat.send({ prompt })}>
        {prompt}
      </button>
    {/each}
  </div>
{/if}
{#if workspace.hasSamples && workspace.details.suggestions.length > 0 && !abilitiesOf(connection.model.info).writesAnswers}
  <div>
    <span class="soft">No key?</span>
    <Menu label="Play a recorded run" class="link" caret={false}>
      <Recordings />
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
