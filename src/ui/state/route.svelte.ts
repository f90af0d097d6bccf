export const VIEWS = ['playground', 'catalog', 'compare', 'trials', 'learn'] as const;

export type View = (typeof VIEWS)[number];

const isView = (hash: string): hash is View => VIEWS.some((view) => view === hash);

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
    // Some apps percent-encode a link's `=`. WeChat and Facebook add a fragment of their own to a link that has none.
    this.hash = location.hash
      .slice(1)
      .replace(/^(demo|open)%3D/i, '$1=')
      .replace(/^(wechat_redirect|_=_)$/, '');
    const view = this.hash || 'playground';
    if (isView(view)) this.view = view;
  }
}
