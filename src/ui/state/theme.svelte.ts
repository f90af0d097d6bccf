import { MediaQuery } from 'svelte/reactivity';
import { readPreference, writePreference } from './preference';

export const THEMES = ['system', 'light', 'dark'] as const;

type ThemeId = (typeof THEMES)[number];

export class Theme {
  #choice: ThemeId = $state('system');
  readonly #systemIsDark = new MediaQuery('prefers-color-scheme: dark');

  readonly dark: boolean = $derived(
    this.#choice === 'system' ? this.#systemIsDark.current : this.#choice === 'dark',
  );

  constructor() {
    const saved = readPreference('theme');
    if (saved === 'light' || saved === 'dark') this.#show(saved);
  }

  get choice(): ThemeId {
    return this.#choice;
  }

  choose(choice: ThemeId): void {
    this.#show(choice);
    writePreference('theme', choice);
  }

  #show(choice: ThemeId): void {
    document.documentElement.dataset.theme = this.#choice = choice;
  }
}
