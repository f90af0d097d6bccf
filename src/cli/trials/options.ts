// The flags that `trials` and `shorten` share.
import command from '#messages/command';
import m from '#messages/command-trials';
import type { ProfileId } from '../../context/profiles';
import type { Cap } from '../../experiments/engine/experiment';
import { MOST_PROMPTS, MOST_REPEATS } from '../../experiments/limits';
import { parseMapping, type Mapping } from '../../experiments/prompts/fields';
import { series } from '../../messages/format';
import type { Price } from '../../models/model';
import { PRESETS } from '../../models/presets';
import { readAddress } from '../../models/remote/address';
import { Refusal } from '../../skills/import/source';
import { describeRefusal } from '../../wording/prompts';
import {
  dollarsIn,
  FLAG,
  given,
  parse,
  profileNamed,
  shareIn,
  tokensIn,
  VALUE,
  VALUES,
  wholeIn,
} from '../flags';
import { OUTSIDE_FLAGS, outsideOptions, type OutsideOptions } from '../outside/options';
import type { ModelChoice } from './connect';

export interface TrialsOptions extends OutsideOptions {
  path: string;
  prompts: string[];
  skill?: string;
  mapping: Mapping;
  against?: string;
  profile: ProfileId;
  window?: number;
  descriptions: boolean;
  repeats?: number;
  /** With none, keywords pick. */
  model?: ModelChoice;
  cache?: string;
  cap?: Cap;
  /** Nothing is sent, and no verdict is given. */
  dryRun: boolean;
  /** For `shorten`: the model writes, as well as judges. */
  rewrite: boolean;
  allowance?: number;
  minAccuracy?: number;
  maxCatalog?: number;
  json: boolean;
  /** Files to write. */
  markdown?: string;
  junit?: string;
  workspace?: string;
  'as-read'?: string;
}

const FLAGS = {
  prompts: VALUES,
  skill: VALUE,
  map: VALUES,
  against: VALUE,
  profile: VALUE,
  window: VALUE,
  descriptions: FLAG,
  picker: VALUE,
  model: VALUE,
  provider: VALUE,
  address: VALUE,
  repeats: VALUE,
  cache: VALUE,
  price: VALUE,
  'max-cost': VALUE,
  'max-tokens': VALUE,
  'dry-run': FLAG,
  rewrite: FLAG,
  allowance: VALUE,
  'min-accuracy': VALUE,
  'max-catalog': VALUE,
  json: FLAG,
  markdown: VALUE,
  junit: VALUE,
  workspace: VALUE,
  'as-read': VALUE,
  ...OUTSIDE_FLAGS,
};

type Values = ReturnType<typeof parse<typeof FLAGS>>['values'];

function priceIn(text: string): Price {
  const [input, output, ...more] = text.split(',').map(dollarsIn('--price'));
  if (input === undefined || output === undefined || more.length > 0)
    throw new Refusal(m.options.price({ text }));
  return { input, output };
}

const CHAT_FLAGS = ['batch', 'promptfoo', 'import', 'price', 'max-cost', 'max-tokens'] as const;

function checkMeaningFlags(values: Values): void {
  if (!values.model) throw new Refusal(m.options.needsEmbedder());
  const stray = CHAT_FLAGS.find((flag) => values[flag] !== undefined);
  if (stray) throw new Refusal(m.options.forChat({ flag: `--${stray}` }));
}

function modelIn(values: Values): ModelChoice | undefined {
  const { picker, provider, address, model, price } = values;
  if (picker !== undefined && picker !== 'keywords' && picker !== 'meaning')
    throw new Refusal(m.options.picker({ picker }));
  const embeds = picker === 'meaning';
  if (embeds) checkMeaningFlags(values);
  if (!provider && !address && !model) return undefined;
  if (picker === 'keywords') throw new Refusal(m.options.keywordsWithModel());
  const known = series(PRESETS.map(({ id }) => id));
  const preset = PRESETS.find(({ id }) => id === (provider?.toLowerCase() ?? 'compatible'));
  if (!preset) throw new Refusal(m.options.provider({ provider: provider ?? '', known }));
  if (embeds && ['anthropic', 'gemini'].includes(preset.protocol))
    throw new Refusal(m.options.noEmbeddings({ provider: preset.label }));
  if (!model) throw new Refusal(m.options.needsModel());
  if (!address && !preset.address) throw new Refusal(m.options.needsAddress({ model, known }));
  const read = readAddress(address ?? preset.address);
  if ('problem' in read)
    throw new Refusal(command.flags.faulty({ flag: '--address', problem: read.problem }));
  return {
    provider: preset.id,
    address: read.address,
    id: model,
    price: given(price, priceIn),
    ...(embeds && { embeds }),
  };
}

function capIn({ 'max-cost': cost, 'max-tokens': tokens }: Values): Cap | undefined {
  if (cost && tokens) throw new Refusal(m.options.twoCaps());
  if (cost) return { unit: 'dollars', amount: dollarsIn('--max-cost')(cost) };
  return given(tokens, (text) => ({ unit: 'tokens', amount: tokensIn('--max-tokens')(text) }));
}

function rewriteIn(type: string, values: Values): boolean {
  if (!values.rewrite) return false;
  if (type !== 'shorten') throw new Refusal(m.options.rewriteInTrials());
  if (!values.model || values.picker) throw new Refusal(m.options.needsWriter());
  const outside = (['batch', 'promptfoo', 'import'] as const).find((flag) => values[flag]);
  if (outside) throw new Refusal(m.options.rewriteOutside({ flag: `--${outside}` }));
  return true;
}

export function trialsOptions(type: string, args: string[]): TrialsOptions {
  const { values, positionals } = parse(args, FLAGS);
  const [path] = positionals;
  if (!path) throw new Refusal(command.flags.needsPath({ command: type }));
  const mapping = parseMapping(values.map ?? []);
  if ('error' in mapping) throw new Refusal(describeRefusal(mapping.error, 'command'));
  const { prompts = [], skill, against, cache, descriptions = false, json = false } = values;
  const { markdown, junit, workspace } = values;
  return {
    path,
    prompts,
    skill,
    mapping,
    against,
    profile: profileNamed(values.profile ?? 'standard'),
    window: given(values.window, tokensIn('--window')),
    descriptions,
    repeats: given(values.repeats, wholeIn('--repeats', 1, MOST_REPEATS)),
    model: modelIn(values),
    cache,
    cap: capIn(values),
    dryRun: values['dry-run'] ?? values.promptfoo !== undefined,
    rewrite: rewriteIn(type, values),
    ...outsideOptions(values),
    allowance: given(values.allowance, wholeIn('--allowance', 0, MOST_PROMPTS)),
    minAccuracy: given(values['min-accuracy'], shareIn('--min-accuracy')),
    maxCatalog: given(values['max-catalog'], tokensIn('--max-catalog')),
    json,
    markdown,
    junit,
    workspace,
    'as-read': values['as-read'],
  };
}
