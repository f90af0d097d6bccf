export const VIEWS = {
  playground: 'Playground',
  catalog: 'Catalog',
  compare: 'Compare',
  trials: 'Trials',
  learn: 'Learn',
};

export type View = keyof typeof VIEWS;

const isView = (hash: string): hash is View => Object.hasOwn(VIEWS, hash);

/** The address's fragment. One that names no view, such as a lesson or a shared link, leaves the view as it is. */
export class Route {
  /** Without the `#`. */
  hash: string = $state('');
  view: View = $state('playground');

  constructor() {
    this.#read();
    addEventListener('hashchange', () => this.#read());
  }

  go(hash: string): void {
    location.hash = hash;
    this.#read();
  }

  /** Changes the fragment without adding a step to the browser's history. */
  replace(hash: string): void {
    history.replaceState(null, '', `#${hash}`);
    this.#read();
  }

  #read(): void {
    this.hash = location.hash.slice(1);
    const view = this.hash || 'playground';
    if (isView(view)) this.view = view;
  }
}
