<script lang="ts">
  import m from '#messages/share';
  import Late from '../kit/Late.svelte';

  let open = $state(false);
</script>

<button class="button primary" data-testid="share" onclick={() => (open = true)}>{m.share()}</button>
{#if open}<Late
    load={() => import('./ShareDialog.svelte')}
    props={{ onclose: () => void (open = false) }}
  />{/if}
