import m from '#messages/model-dialog';
import { abilitiesOf } from '../../models/abilities';
import { matcher } from '../../models/matcher';
import { serverEmbed } from '../../models/meaning/embeddings';
import type { Failure, ModelInfo } from '../../models/model';
import { PRESETS } from '../../models/presets';
import { readAddress, readKey } from '../../models/remote/address';
import type { Connection } from '../state/model/connection.svelte';
import type { OnEmbedder } from '../state/model/meaning.svelte';

/** The fields for the meaning matcher, and what its buttons do. */
export class MeaningForm {
  /** The language model in use, which may go on answering while meaning only routes. */
  readonly answerer: ModelInfo | null;
  routesOnly = $state(false);
  place: 'page' | 'server' = $state('page');
  key = $state('');
  id = $state('');
  problem = $state.raw<Failure | string | null>(null);
  busy = $state(false);
  #address = $state('');
  #asking = new AbortController();
  readonly #connection: Connection;

  constructor(connection: Connection) {
    this.#connection = connection;
    const { info } = connection.model;
    this.answerer = abilitiesOf(info).writesAnswers ? info : null;
    this.routesOnly = info.router !== undefined;
    const { embedder } = connection.meaning;
    if (!embedder || !('endpoint' in embedder)) return;
    this.place = 'server';
    this.id = embedder.id;
    this.#address = embedder.endpoint.address;
    this.key = embedder.endpoint.key;
  }

  get address(): string {
    return this.#address;
  }

  /** A key belongs to the address that it was entered for. */
  set address(address: string) {
    if (address !== this.#address) this.key = '';
    this.#address = address;
  }

  readonly use: OnEmbedder = (embedder, embed) => {
    this.#connection.meaning.choose(embedder, embed);
    if (!this.routesOnly) this.#connection.use(matcher);
    this.#connection.open = false;
  };

  /** Embeds one word, to learn now whether the address, the key and the model are right. */
  async connect(): Promise<void> {
    const [address, key, id] = [readAddress(this.#address), readKey(this.key), this.id.trim()];
    if ('problem' in address) return void (this.problem = address.problem);
    if ('problem' in key) return void (this.problem = key.problem);
    if (!id) return void (this.problem = m.meaning.missing());
    const known = PRESETS.find((preset) => preset.address === address.address);
    const endpoint = { provider: known?.id ?? 'compatible', ...address, ...key };
    const embed = serverEmbed(endpoint, id);

    this.abandon();
    const { signal } = this.#asking;
    this.busy = true;
    const tried = await embed(['Hello'], signal);
    if (signal.aborted) return;
    this.busy = false;
    if (!Array.isArray(tried)) this.problem = tried;
    else if (!tried[0]?.length) this.problem = { kind: 'no-embeddings' };
    else this.use({ id, endpoint }, embed);
  }

  abandon(): void {
    this.#asking.abort();
    [this.#asking, this.busy, this.problem] = [new AbortController(), false, null];
  }
}
