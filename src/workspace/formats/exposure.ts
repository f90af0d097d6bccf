// What in a demo looks like a secret.
import m from '#messages/share-dialog';
import { promptsOf } from '../../agent/log';
import { findSecrets } from '../../lint/secrets';
import { fileText } from '../../skills/file-text';
import { KIND_NAMES } from '../fields';
import type { Kind, Records, Workspace } from '../workspace';

export interface Exposure {
  /** Such as "an Anthropic key". */
  kind: string;
  where: string;
}

const PLACES: { [K in Exclude<Kind, 'skills'>]: (record: Records[K]) => string } = {
  runs: ({ events }) => m.places.run({ prompt: promptsOf(events)[0]?.slice(0, 30) ?? '' }),
  cells: ({ events }) => m.places.cell({ prompt: promptsOf(events).at(-1)?.slice(0, 30) ?? '' }),
  comparisons: ({ cases }) => m.places.comparison({ prompt: cases[0].text.slice(0, 30) }),
  promptSets: ({ name }) => m.places.promptSet({ name }),
  pickExperiments: () => m.places.trial(),
  trialDrafts: () => m.places.variant(),
  lessons: ({ title }) => m.places.lesson({ title }),
};

function textsIn(value: unknown): string[] {
  if (typeof value === 'string') return [value];
  if (typeof value !== 'object' || value === null) return [];
  if (value instanceof Uint8Array) return [fileText({ path: '', bytes: value }) ?? ''];
  // A provider's signatures are random letters, in which a key's prefix turns up by chance.
  return Object.entries(value).flatMap(([key, item]) => (key === 'providerData' ? [] : textsIn(item)));
}

/** Records are never mutated, so each is searched once however often the choice changes. */
const searched = new WeakMap<object, string[]>();

function exposuresIn(holder: object, where: string): Exposure[] {
  const kinds =
    searched.get(holder) ?? textsIn(holder).flatMap((text) => findSecrets(text).map(({ kind }) => kind));
  searched.set(holder, kinds);
  return kinds.map((kind) => ({ kind, where }));
}

export function exposuresOf(demo: Workspace): Exposure[] {
  const { name, note, settings, suggestions } = demo.details;
  const found = [
    ...exposuresIn({ name, note }, m.places.heading()),
    ...exposuresIn(settings, m.places.systemPrompt()),
    ...exposuresIn(suggestions, m.places.suggestion()),
    ...demo.skills.flatMap(({ path, files }) =>
      files.flatMap((file) => exposuresIn(file, `${path}/${file.path}`)),
    ),
    ...KIND_NAMES.flatMap((kind) => {
      if (kind === 'skills') return [];
      const placeOf = PLACES[kind] as (record: Records[Kind]) => string;
      return demo[kind].flatMap((record) => exposuresIn(record, placeOf(record)));
    }),
  ];
  return [...new Map(found.map((exposure) => [exposure.kind + exposure.where, exposure])).values()];
}
