// The flags that `trials` and `shorten` share.
import type { ProfileId } from '../../context/profiles';
import type { Cap } from '../../experiments/engine/experiment';
import { MOST_PROMPTS, MOST_REPEATS } from '../../experiments/limits';
import { parseMapping, type Mapping } from '../../experiments/prompts/fields';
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
import { OUTSIDE_FLAGS, OUTSIDE_HELP, outsideOptions, type OutsideOptions } from '../outside/options';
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
}

export const TRIALS_HELP = `Options for trials and shorten
  --prompts FILE      A prompt file; repeat for more. By default, the skills' own
  --skill NAME        The skill that a bare yes or no is about
  --map FIELD=MEANING What a field of a prompt file means; repeat for more
  --against REF       Compare with a git revision of PATH, or with another folder
  --profile, --window, --descriptions   As for report

  --model ID          Let this model pick, in place of keywords
  --picker meaning    Pick by embeddings and keywords; --model is then an embedding model
  --provider ID       ${PRESETS.map(({ id }) => id).join(', ')}
  --address URL       Its base address. The key is read from SKILLPEEL_KEY
  --repeats N         Ask each prompt this often (3 for a model that varies)
  --cache FOLDER      Keep answers here, and never ask for them again
  --price IN,OUT      Dollars for a million tokens, where the provider lists none
  --max-cost DOLLARS  Stop before spending more
  --max-tokens N      The same, in tokens
  --dry-run           Say what would be sent, and send nothing
  --rewrite           For shorten: the model rewrites descriptions, as well as judging them

${OUTSIDE_HELP}

  --allowance N       Prompts that may be lost, overall and by each skill
  --min-accuracy P    Fail below this share of right picks, such as 0.8 or 80%
  --max-catalog N     Fail if the catalog takes more tokens

  --json              Print JSON
  --markdown FILE     Also write Markdown, for a pull request
  --junit FILE        Also write JUnit XML
  --workspace FILE    Also write a workspace that opens in the app

  Exit code: 0; 1 if the gate fails; 2 for a wrong call; 3 if too few requests were answered`;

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
  ...OUTSIDE_FLAGS,
};

type Values = ReturnType<typeof parse<typeof FLAGS>>['values'];

function priceIn(text: string): Price {
  const [input, output, ...more] = text.split(',').map(dollarsIn('--price'));
  if (input === undefined || output === undefined || more.length > 0)
    throw new Refusal(`--price takes the price of input and of output, such as 0.25,2, not "${text}".`);
  return { input, output };
}

const CHAT_FLAGS = ['batch', 'promptfoo', 'import', 'price', 'max-cost', 'max-tokens'] as const;

function checkMeaningFlags(values: Values): void {
  if (!values.model)
    throw new Refusal(
      '--picker meaning needs an embedding model. Add --model ID, and --address URL or --provider ID.',
    );
  const stray = CHAT_FLAGS.find((flag) => values[flag] !== undefined);
  if (stray) throw new Refusal(`--${stray} is for a language model. Leave it out, or --picker meaning.`);
}

function modelIn(values: Values): ModelChoice | undefined {
  const { picker, provider, address, model, price } = values;
  if (picker !== undefined && picker !== 'keywords' && picker !== 'meaning')
    throw new Refusal(
      `There is no picker "${picker}". Choose keywords or meaning, or name a model with --model.`,
    );
  const embeds = picker === 'meaning';
  if (embeds) checkMeaningFlags(values);
  if (!provider && !address && !model) return undefined;
  if (picker === 'keywords') throw new Refusal('Keywords need no model. Leave out --picker, or the model.');
  const ids = PRESETS.map(({ id }) => id).join(', ');
  const preset = PRESETS.find(({ id }) => id === (provider?.toLowerCase() ?? 'compatible'));
  if (!preset) throw new Refusal(`There is no provider "${provider}". Choose from: ${ids}.`);
  if (embeds && ['anthropic', 'gemini'].includes(preset.protocol))
    throw new Refusal(
      `${preset.label}'s own API has no /v1/embeddings. Give an OpenAI-compatible --address, with no --provider.`,
    );
  if (!model) throw new Refusal('Name the model with --model.');
  if (!address && !preset.address)
    throw new Refusal(`Say where ${model} is, with --address URL or with --provider: ${ids}.`);
  const read = readAddress(address ?? preset.address);
  if ('problem' in read)
    throw new Refusal(`--address: ${read.problem.replace('the key field', 'SKILLPEEL_KEY')}`);
  return {
    provider: preset.id,
    address: read.address,
    id: model,
    price: given(price, priceIn),
    ...(embeds && { embeds }),
  };
}

function capIn({ 'max-cost': cost, 'max-tokens': tokens }: Values): Cap | undefined {
  if (cost && tokens) throw new Refusal('Give --max-cost or --max-tokens, not both.');
  if (cost) return { unit: 'dollars', amount: dollarsIn('--max-cost')(cost) };
  return given(tokens, (text) => ({ unit: 'tokens', amount: tokensIn('--max-tokens')(text) }));
}

function rewriteIn(command: string, values: Values): boolean {
  if (!values.rewrite) return false;
  if (command !== 'shorten') throw new Refusal('--rewrite is for skillpeel shorten.');
  if (!values.model || values.picker)
    throw new Refusal('--rewrite needs a model that writes. Give --provider and --model, and no --picker.');
  const outside = (['batch', 'promptfoo', 'import'] as const).find((flag) => values[flag]);
  if (outside) throw new Refusal(`--rewrite asks the model at once. Leave out --${outside}.`);
  return true;
}

export function trialsOptions(command: string, args: string[]): TrialsOptions {
  const { values, positionals } = parse(args, FLAGS);
  const [path] = positionals;
  if (!path) throw new Refusal(`${command} needs a PATH. For this folder: skillpeel ${command} .`);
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
    rewrite: rewriteIn(command, values),
    ...outsideOptions(values),
    allowance: given(values.allowance, wholeIn('--allowance', 0, MOST_PROMPTS)),
    minAccuracy: given(values['min-accuracy'], shareIn('--min-accuracy')),
    maxCatalog: given(values['max-catalog'], tokensIn('--max-catalog')),
    json,
    markdown,
    junit,
    workspace,
  };
}
