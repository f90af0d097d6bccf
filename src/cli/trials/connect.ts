// From the flags and the environment to a model.
import command from '#messages/command';
import m from '#messages/command-trials';
import { either } from '../../messages/format';
import { matcher } from '../../models/matcher';
import { serverEmbed } from '../../models/meaning/embeddings';
import { meaningModel } from '../../models/meaning/model';
import type { Model, Price } from '../../models/model';
import { presetOf } from '../../models/presets';
import { remoteModel, type Endpoint } from '../../models/remote';
import { readKey } from '../../models/remote/address';
import { answeringTo, listModels } from '../../models/remote/model-list';
import { Refusal } from '../../skills/import/source';

export interface ModelChoice {
  provider: string;
  address: string;
  id: string;
  price?: Price;
  /** It is an embedding model, for picking by meaning. */
  embeds?: boolean;
}

/** Where each provider's own tools look. A server of the user's own gets none of these, only SKILLPEEL_KEY. */
const KEY_VARIABLES: Record<string, string[]> = {
  openrouter: ['OPENROUTER_API_KEY'],
  anthropic: ['ANTHROPIC_API_KEY'],
  openai: ['OPENAI_API_KEY'],
  gemini: ['GEMINI_API_KEY', 'GOOGLE_API_KEY'],
  deepseek: ['DEEPSEEK_API_KEY'],
  qwen: ['DASHSCOPE_API_KEY'],
  kimi: ['MOONSHOT_API_KEY'],
  glm: ['ZHIPUAI_API_KEY', 'ZAI_API_KEY'],
};

export const keyVariables = (provider: string): string[] => [
  'SKILLPEEL_KEY',
  ...(KEY_VARIABLES[provider] ?? []),
];

export function endpointOf({ provider, address }: ModelChoice, environment = process.env): Endpoint {
  const preset = presetOf(provider);
  // CI sets a secret that it does not have to the empty string.
  const variable = keyVariables(provider).find((name) => environment[name]?.trim());
  if (!variable && preset.keyPage && address === preset.address)
    throw new Refusal(
      m.options.needsKey({ provider: preset.label, variables: either(keyVariables(provider)) }),
    );
  const read = readKey(environment[variable ?? ''] ?? '');
  if ('problem' in read)
    throw new Refusal(command.flags.faulty({ flag: variable ?? '', problem: read.problem }));
  const workspaceId = (preset.protocol === 'anthropic' && environment.ANTHROPIC_WORKSPACE_ID) || undefined;
  return { provider, address, key: read.key, workspaceId };
}

/** `unasked`: another runner makes its requests, so it needs no key and its server is left alone. */
export async function connect(choice: ModelChoice | undefined, unasked = false): Promise<Model> {
  if (!choice) return matcher;
  if (unasked) return remoteModel({ ...choice, key: '', window: null, price: choice.price ?? null });
  const endpoint = endpointOf(choice);
  if (choice.embeds)
    return meaningModel(choice.provider, choice.id, async () => serverEmbed(endpoint, choice.id));
  // With no list, a full cache still answers, and otherwise the first request fails with the same cause.
  const listed = await listModels(endpoint);
  const entry = Array.isArray(listed) ? answeringTo(listed, choice.id) : undefined;
  const price = choice.price ?? entry?.price ?? null;
  return remoteModel({ ...endpoint, window: null, ...entry, id: choice.id, price });
}
