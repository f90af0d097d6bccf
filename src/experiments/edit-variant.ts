import type { CardEdit, Variant } from './records';

export const editOf = ({ edits }: Variant, skill: string): CardEdit | undefined =>
  edits.find((edit) => edit.skill === skill);

/** Merges a change into the variant's edit of that skill. A field set to undefined is as it is in A. */
export function withEdit(variant: Variant, change: CardEdit): Variant {
  const held = editOf(variant, change.skill);
  const edits = held
    ? variant.edits.map((edit) => (edit === held ? { ...edit, ...change } : edit))
    : [...variant.edits, change];
  return { ...variant, edits };
}

export const withoutEdit = (variant: Variant, skill: string): Variant => ({
  ...variant,
  edits: variant.edits.filter((edit) => edit.skill !== skill),
});
