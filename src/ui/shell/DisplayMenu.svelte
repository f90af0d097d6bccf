<script lang="ts">
  import { locale } from '#messages/locale';
  import m from '#messages/shell';
  import { LANGUAGES, type Language } from '../../messages/languages';
  import Late from '../kit/Late.svelte';
  import Menu from '../kit/Menu.svelte';
  import MenuItem from '../kit/MenuItem.svelte';
  import { useApp } from '../state/app.svelte';
  import { switchLanguage, wantedLanguage } from '../state/language';
  import { THEMES } from '../state/theme.svelte';

  const app = useApp();
  let preparing = $state(false);

  async function choose(language: Language): Promise<void> {
    // The one on screen may be standing in for one that did not arrive.
    if (language === locale.language && language === wantedLanguage()) return;
    await app.library.flush();
    switchLanguage(language);
  }
</script>

<Menu label="⋯" caret={false} class="button quiet" aria-label={m.menu.label()}>
  <MenuItem
    checked={app.presenting}
    hint={m.menu.presenterHint()}
    onclick={() => (app.presenting = !app.presenting)}
  >
    {m.menu.presenter()}
  </MenuItem>
  <MenuItem hint={m.menu.offlineHint()} onclick={() => (preparing = true)}>
    {m.menu.offline()}
  </MenuItem>
  <hr />
  {#each THEMES as id (id)}
    <MenuItem checked={app.theme.choice === id} onclick={() => app.theme.choose(id)}>
      {m.themes[id]()}
    </MenuItem>
  {/each}
  <hr />
  {#each Object.entries(LANGUAGES) as [language, name] (language)}
    <MenuItem checked={language === locale.language} onclick={() => choose(language as Language)}>
      <span lang={language}>{name}</span>
    </MenuItem>
  {/each}
  <hr />
  <MenuItem onclick={() => void open('licences.txt', '_blank', 'noopener')}>{m.menu.licences()}</MenuItem>
</Menu>
{#if preparing}<Late
    load={() => import('../offline/OfflineDialog.svelte')}
    props={{ onclose: () => void (preparing = false) }}
  />{/if}
