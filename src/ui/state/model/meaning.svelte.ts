import { meaningModel } from '../../../models/meaning/model';
import type { Embed } from '../../../models/meaning/vectors';
import type { Failure, Model } from '../../../models/model';
import type { Endpoint } from '../../../models/remote';
import { readPreference, writePreference } from '../preference';

/** Where embeddings come from: a file that this browser keeps, under its `url`, or a server. */
export type Embedder = { id: string; url: string } | { id: string; endpoint: Endpoint };

export type OnEmbedder = (embedder: Embedder, embed: Embed) => void;

/** Nothing is loaded or asked until the first pick. */
async function start(embedder: Embedder): Promise<Embed | Failure> {
  if ('endpoint' in embedder)
    return (await import('../../../models/meaning/embeddings')).serverEmbed(embedder.endpoint, embedder.id);
  const [{ openModelStore }, { loadEmbedder }] = await Promise.all([
    import('../../../models/in-page/model-store'),
    import('../../../models/meaning/in-page'),
  ]);
  const kept = await openModelStore(new URL('.', location.href).pathname, 'embedders').list();
  const file = kept.find(({ url }) => url === embedder.url)?.file;
  if (!file) return { kind: 'no-embeddings', provider: 'in-page' };
  return loadEmbedder(file, new AbortController().signal).catch(({ message }: Error): Failure => ({
    kind: 'engine',
    provider: 'in-page',
    said: message,
  }));
}

function recall(): { embedder: Embedder; isReady: boolean } | null {
  try {
    const { id, url, provider, address, isReady } = JSON.parse(readPreference('meaning') ?? '{}');
    if (typeof id !== 'string') return null;
    return { isReady, embedder: url ? { id, url } : { id, endpoint: { provider, address, key: '' } } };
  } catch {
    // It is damaged: the dialog starts empty.
    return null;
  }
}

/** The meaning matcher, once the user has set one up. It is remembered, but never with a key. */
export class Meaning {
  /** The last that was chosen, even if it now lacks its key. */
  embedder: Embedder | null = $state.raw(null);
  model: Model | null = $state.raw(null);

  constructor() {
    const recalled = recall();
    this.embedder = recalled?.embedder ?? null;
    if (recalled?.isReady) this.#use(recalled.embedder);
  }

  choose(embedder: Embedder, embed: Embed): void {
    this.embedder = embedder;
    this.#use(embedder, embed);
    this.#remember();
  }

  clear(): void {
    this.model = null;
    this.#remember();
  }

  #use(embedder: Embedder, embed?: Embed): void {
    const provider = 'endpoint' in embedder ? embedder.endpoint.provider : 'in-page';
    this.model = meaningModel(provider, embedder.id, async () => embed ?? start(embedder));
  }

  #remember(): void {
    const { embedder, model } = this;
    if (!embedder) return;
    const { key, ...place } = 'endpoint' in embedder ? embedder.endpoint : { key: '', url: embedder.url };
    writePreference('meaning', JSON.stringify({ id: embedder.id, ...place, isReady: !!model && !key }));
  }
}
