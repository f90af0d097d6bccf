// The flags that hand a trial's requests to another runner.
import { Refusal } from '../../skills/import/source';
import { FLAG, VALUE, VALUES, type parse } from '../flags';

export interface OutsideOptions {
  batch: boolean;
  /** Do not wait for a batch to end. */
  leave: boolean;
  /** The folder to write. */
  promptfoo?: string;
  /** Files of results. */
  imports: string[];
}

export const OUTSIDE_HELP = `  --batch             Use OpenAI's or Anthropic's batch API: half the price, up to 24 hours
  --no-wait           With --batch and --cache: hand in, collect what has ended, and exit
  --promptfoo FOLDER  Send nothing, and write a folder that promptfoo runs
  --import FILE       Send nothing, and read promptfoo's or a batch's results; repeat for more`;

export const OUTSIDE_FLAGS = { batch: FLAG, 'no-wait': FLAG, promptfoo: VALUE, import: VALUES };

type Values = ReturnType<typeof parse<typeof OUTSIDE_FLAGS>>['values'] & {
  model?: string;
  cache?: string;
  'dry-run'?: boolean;
};

export function outsideOptions(values: Values): OutsideOptions {
  const { batch = false, 'no-wait': leave = false, promptfoo, import: imports = [] } = values;
  if (batch && !values.model) throw new Refusal('--batch needs a model. Add --provider and --model.');
  if (batch && (promptfoo || imports.length > 0))
    throw new Refusal(
      `--batch sends requests, and ${promptfoo ? '--promptfoo' : '--import'} sends none. Give one.`,
    );
  if (leave && !(batch && values.cache))
    throw new Refusal('--no-wait needs --batch, and a --cache in which to note what was handed in.');
  if (promptfoo && values['dry-run'])
    throw new Refusal('--promptfoo sends nothing as it is. Leave out --dry-run.');
  return { batch, leave, promptfoo, imports };
}
