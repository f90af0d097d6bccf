// Changing a set, and writing it out.
import m from '#messages/prompts';
import type { Labelled } from './labels';
import type { Prompt, PromptSet } from './prompt';

/** The ids of the two sets that are on offer without an import. */
export const SAMPLE_SET = 'samples';
export const OWN_SET = 'evals';

export const EXPORT_NAME = 'trigger_cases.json';

const OFFERED_NAMES = new Map([
  [SAMPLE_SET, m.sampleSet],
  [OWN_SET, m.ownSet],
]);

export const isOffered = ({ id }: PromptSet): boolean => OFFERED_NAMES.has(id);

/** One of those two may have been stored in another language. */
export const withOwnName = (set: PromptSet): PromptSet => ({
  ...set,
  name: OFFERED_NAMES.get(set.id)?.() ?? set.name,
});

/** A stored set may be marked only as a whole. Then any of its prompts that expects a skill may be assumed. */
export const withAssumedMarked = (set: PromptSet): PromptSet =>
  !set.unconfirmed || set.prompts.some(({ assumed }) => assumed)
    ? set
    : {
        ...set,
        prompts: set.prompts.map((prompt) =>
          prompt.expect.kind === 'skill' && !prompt.proposed ? { ...prompt, assumed: true } : prompt,
        ),
      };

export const ownSet = ({ prompts, assumed, interpreted }: Labelled): PromptSet => ({
  id: OWN_SET,
  name: m.ownSet(),
  prompts,
  unconfirmed: assumed,
  interpreted,
});

/** The set itself when no label names the skill. */
export function withSkillRenamed(set: PromptSet, from: string, to: string): PromptSet {
  const prompts = set.prompts.map((prompt) =>
    prompt.expect.kind !== 'none' && prompt.expect.name === from
      ? { ...prompt, expect: { ...prompt.expect, name: to } }
      : prompt,
  );
  return prompts.some((prompt, index) => prompt !== set.prompts[index]) ? { ...set, prompts } : set;
}

export const confirmed = (set: PromptSet): PromptSet => ({
  ...set,
  unconfirmed: false,
  interpreted: false,
  prompts: set.prompts.map(({ text, expect, modelLabelled }) => ({
    text,
    expect,
    ...(modelLabelled && { modelLabelled }),
  })),
});

/** JSON with one prompt to a line, so that it diffs well. Its keys are skill-creator's, and it reads back the same. */
export function writeSet({ prompts }: Pick<PromptSet, 'prompts'>): string {
  const item = ({ text, expect, modelLabelled, proposed, assumed }: Prompt): string => {
    const origin = [modelLabelled && 'model', proposed ? 'proposal' : assumed && 'assumption'].filter(
      Boolean,
    );
    return JSON.stringify({
      query: text,
      ...(expect.kind === 'none'
        ? { expected_skill: null }
        : { skill: expect.name, should_trigger: expect.kind === 'skill' }),
      ...(origin.length > 0 && { labelled_by: origin.length > 1 ? origin : origin[0] }),
    });
  };
  // Reading turns a bare no-break space into a space, and JSON5 warns of bare line separators.
  const escape = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return `[\n${prompts.map((prompt) => `  ${item(prompt)}`).join(',\n')}\n]\n`.replaceAll(
    /[\u00A0\u2028\u2029]/g,
    escape,
  );
}
