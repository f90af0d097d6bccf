// The flags that hand a trial's requests to another runner.
import m from '#messages/command-trials';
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

export const OUTSIDE_FLAGS = { batch: FLAG, 'no-wait': FLAG, promptfoo: VALUE, import: VALUES };

type Values = ReturnType<typeof parse<typeof OUTSIDE_FLAGS>>['values'] & {
  model?: string;
  cache?: string;
  'dry-run'?: boolean;
};

export function outsideOptions(values: Values): OutsideOptions {
  const { batch = false, 'no-wait': leave = false, promptfoo, import: imports = [] } = values;
  if (batch && !values.model) throw new Refusal(m.options.batchNeedsModel());
  if (batch && (promptfoo || imports.length > 0))
    throw new Refusal(m.options.batchSends({ flag: promptfoo ? '--promptfoo' : '--import' }));
  if (leave && !(batch && values.cache)) throw new Refusal(m.options.noWait());
  if (promptfoo && values['dry-run']) throw new Refusal(m.options.dryPromptfoo());
  return { batch, leave, promptfoo, imports };
}
