<!-- Takes up the invitation in the address, and then takes it out of the address. -->
<script lang="ts">
  import { useApp } from '../state/app.svelte';
  import { FRONT } from './arrival';
  import Invitation from './Invitation.svelte';
  import { openDemo } from '../state/storage/open-file';

  const app = useApp();
  const { route } = app;
</script>

{#key route.hash}
  <Invitation
    hash={route.hash}
    ondemo={(demo) => openDemo(app, demo, FRONT)}
    onclose={() => route.replace('playground')}
  />
{/key}
