import { createStore, del, set, values } from 'idb-keyval';

export interface StoredModel {
  url: string;
  name: string;
  file: Blob;
}

export interface ModelStore {
  list(): Promise<StoredModel[]>;
  keep(model: StoredModel): Promise<void>;
  remove(url: string): Promise<void>;
}

/** Language models, or embedding models. */
export type Shelf = 'models' | 'embedders';

/** Downloaded models, in a database of their own. Of a browser's stores for large files, only IndexedDB works over plain http. */
export function openModelStore(basePath: string, shelf: Shelf = 'models'): ModelStore {
  const store = createStore(`skillpeel:${basePath}:${shelf}`, 'files');
  return {
    list: async () => values(store),
    keep: async (model) => set(model.url, model, store),
    remove: async (url) => del(url, store),
  };
}
