import { createContext } from 'svelte';
import type { Desk } from './desk.svelte';
import { Connection } from './model/connection.svelte';
import { Notices } from './notices.svelte';
import { tabMemory } from './preference';
import { Route } from './route.svelte';
import { browserShelf } from './storage/browser';
import { Library } from './storage/library.svelte';
import { Theme } from './theme.svelte';

/** Builds the state that outlives a change of workspace. Only components read it: a class is handed its parts. */
export class App {
  readonly route = new Route();
  readonly theme = new Theme();
  readonly notices = new Notices();
  readonly connection = new Connection();
  readonly library = new Library({ shelf: browserShelf(this.notices), notices: this.notices });

  #presenting: boolean = $state(tabMemory.read('presenting') !== null);

  get presenting(): boolean {
    return this.#presenting;
  }

  set presenting(on: boolean) {
    this.#presenting = on;
    tabMemory.write('presenting', on ? 'yes' : null);
  }
}

export const [useApp, provideApp] = createContext<App>();
export const [useDesk, provideDesk] = createContext<Desk>();
