import { sameModel } from '../../../experiments/engine/experiment';
import { abilitiesOf } from '../../../models/abilities';
import { matcher } from '../../../models/matcher';
import type { Model, ModelInfo } from '../../../models/model';
import { presetOf } from '../../../models/presets';
import { remoteModel } from '../../../models/remote';
import type { Connection } from './connection.svelte';

/** The model in use, a matcher, or another of a provider whose key is at hand. */
export function modelAtHand(
  connection: Pick<Connection, 'model' | 'meaning' | 'choiceFor'>,
  info: ModelInfo,
): Model | undefined {
  const ready = [connection.model, connection.meaning.model ?? matcher, matcher].find((model) =>
    sameModel(model.info, info),
  );
  const choice = connection.choiceFor(info.provider);
  if (ready || !choice || choice.lacksKey || !abilitiesOf(info).writesAnswers) return ready;
  // A server of one's own may have gone over to another model, which llama.cpp lets answer to any id.
  if (choice.id !== info.id && !presetOf(info.provider).keyPage) return undefined;
  return remoteModel({ ...choice, id: info.id, window: info.window, price: info.price });
}
