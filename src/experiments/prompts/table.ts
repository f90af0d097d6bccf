// The one table that every format is brought to, and what can go wrong on the way to labelled prompts.

export interface Place {
  unit: 'row' | 'line' | 'item';
  number: number;
  /** The innermost list, where a file has several. */
  list?: string;
}

export interface Row {
  place: Place;
  /** The keys, headings or sheet that the row stands under, outermost first. */
  lists: readonly string[];
  /** One of the lists, that stands where a skill's name stood before it. */
  mayBeSkill?: string;
  /** By column. A cell holds several values where the file gave a list, and none where it gave null. */
  cells: ReadonlyMap<string, readonly string[]>;
}

/** Why a file's labels took interpreting. No rule reads every such file rightly. */
export type Reason = 'other-skill' | 'backslash' | 'yaml' | 'layout' | 'comments' | 'lines' | 'form';

export interface Table {
  rows: Row[];
  /** The skill that the whole file says it is about. */
  subject?: string;
  /** What the file calls itself. One of these that is a skill's name stands in for `subject`. */
  titles?: string[];
  /** The lines that could have been read another way. */
  notes?: PromptNote[];
  /** What the parser met that a person should check, the most telling first. */
  reasons?: Reason[];
  /** The values of a JSON or YAML file that are in no row, each with the keys above it. */
  unplaced?: { keys: string[]; text: string }[];
}

/** A table with one more reason, if it `applies`. */
export const doubted = (table: Table, reason: Reason, applies: boolean): Table =>
  applies ? { ...table, reasons: [...(table.reasons ?? []), reason] } : table;

/** The column of a prompt that stands alone, as a line or a list's item. */
export const BARE = 'prompt';

export const bareRow = (text: string, place: Place, lists: readonly string[] = []): Row => ({
  place,
  lists,
  cells: new Map([[BARE, [text.trim()]]]),
});

export const valuesOf = (row: Row, column: string): string[] => row.cells.get(column)?.filter(Boolean) ?? [];

export function groupBy<T, K>(rows: readonly T[], keysOf: (row: T) => Iterable<K>): Map<K, T[]> {
  const groups = new Map<K, T[]>();
  for (const row of rows) {
    for (const key of keysOf(row)) {
      if (!groups.has(key)) groups.set(key, []);
      groups.get(key)?.push(row);
    }
  }
  return groups;
}

/** What a file names, and a person may have to explain: a column or key, a list or heading, a label's value. */
export type FieldKind = 'column' | 'list' | 'value';

export type Refusal = { file?: string } & (
  | { kind: 'too-large' | 'too-many' | 'not-text' | 'other-format' | 'not-workbook' | 'aliases' }
  | { kind: 'no-prompts' | 'no-skill' }
  | { kind: 'no-files'; passedOver: string[] }
  | { kind: 'syntax'; format: 'JSON' | 'YAML'; line: number; said: string }
  | { kind: 'elsewhere'; paths: string[] }
  | { kind: 'unlabelled'; paths: string[]; passedOver: string[] }
  | { kind: 'twin-columns'; name: string }
  | { kind: 'no-prompt-column'; columns: string[] }
  | { kind: 'unread'; field: FieldKind; name: string; examples: string[] }
  | { kind: 'bad-mapping'; text: string }
  | { kind: 'wide-row'; place: Place; separator: string }
  | { kind: 'open-quote' | 'several-prompts' | 'no-label' | 'no-subject' | 'contradiction'; place: Place }
  | { kind: 'two-labels'; place: Place; other: Place }
);

/** What a line's words were read as, where they might be something else. */
export type Doubt =
  'as-labels' | 'as-prompts' | 'as-remarks' | 'as-one' | 'after-prompt' | 'unattached' | 'overruled';

/** What was left out, or decided on the author's behalf. */
export type PromptNote = { file?: string } & (
  | { kind: 'empty' | 'repeated' | 'blank' | 'assumed' | 'proposed' | 'several'; count: number }
  | {
      kind:
        | Doubt
        | 'left-out'
        | 'unlisted'
        | 'twin-keys'
        | 'kept-labels'
        | 'disputed'
        | 'unused-columns'
        | 'unused-lists'
        | 'unused-mappings'
        | 'unknown-skills'
        | 'unlabelled'
        | 'passed-over'
        | 'unfollowed';
      names: string[];
    }
);

export class Refused extends Error {
  readonly refusal: Refusal;

  constructor(refusal: Refusal) {
    super(refusal.kind);
    this.refusal = refusal;
  }
}

/** The readers throw from deep inside a file. Their callers get a value. */
export function asResult(error: unknown): { error: Refusal } {
  if (error instanceof Refused) return { error: error.refusal };
  throw error;
}
