import { fieldsOf, type Field, type Mapping, type Meaning } from '../../experiments/prompts/fields';
import { labelTable, type Reading } from '../../experiments/prompts/labels';
import type { Table } from '../../experiments/prompts/table';

/** A file that has been read and not yet added, while a person corrects what its fields mean. */
export class PromptReview {
  readonly name: string;
  readonly table: Table;
  readonly names: readonly string[];
  /** The skill that a bare yes or no is about. */
  skill: string;
  #mapping: Mapping = $state.raw(new Map());

  readonly fields: Field[] = $derived.by(() => fieldsOf(this.table, this.names, this.#mapping));
  readonly reading: Reading = $derived.by(() =>
    labelTable(
      // The chosen skill stands in for the one that the file names.
      { ...this.table, subject: undefined, titles: [] },
      { skill: this.skill, names: this.names },
      this.#mapping,
    ),
  );

  constructor(name: string, table: Table, skill: string, names: readonly string[]) {
    this.name = name;
    this.table = table;
    this.names = names;
    this.skill = $state(skill);
  }

  explain(field: string, meaning: Meaning): void {
    this.#mapping = new Map(this.#mapping).set(field, meaning);
  }
}
