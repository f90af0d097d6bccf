// Words of a file that became no prompt and no label, and that a person should see because they may be one.
import { knownName, namesSkill } from './expectation';
import { isPhrase, type Field } from './fields';
import { endsInLabel, markOf, opensWithLabel } from './formats/item';
import { valuesOf, type Table } from './table';
import { isOnlyLabel, isRemark, polarityOf, readYesNo } from './vocabulary';

/** Phrases in JSON or YAML that stand under a label or a skill's name, or over a skill's name, but in no list. */
export const unlistedIn = ({ unplaced = [] }: Table, names: readonly string[]): string[] =>
  unplaced.flatMap(({ keys, text }) => {
    const key = keys.at(-1) ?? '';
    if (isPhrase(key) && namesSkill(text, names)) return key;
    const isLabelled = knownName(key, names) || (keys.some(isOnlyLabel) && !isRemark(key));
    return isLabelled && isPhrase(text) ? text : [];
  });

const saysNo = (text: string): boolean => polarityOf(text) === false || /\bno skills?\b/i.test(text);

const isMarkedNo = (prompt: string): boolean =>
  endsInLabel(prompt) || opensWithLabel(prompt) || readYesNo(markOf(prompt)?.[0] ?? '') === false;

/** Whether the file's name, or words beside its prompts, may say that a skill that it names should not be picked. */
export function mayDeny(
  { rows, path = '', unplaced = [] }: Table,
  fields: readonly Field[],
  names: readonly string[],
): boolean {
  const cells = (meaning: Field['meaning']): string[] =>
    fields
      .filter((field) => field.kind === 'column' && field.meaning === meaning)
      .flatMap(({ name }) => rows.flatMap((row) => valuesOf(row, name)));
  const folders = path.replace(/\.\w+$/, '').split(/[/\\]/);
  const remarks = [...unplaced.map(({ text }) => text), ...cells('ignore')];
  return (
    folders.slice(-2).some((name) => saysNo(name) && !knownName(name, names)) ||
    remarks.some((text) => isPhrase(text) || saysNo(text)) ||
    cells('answer').some(saysNo) ||
    cells('prompt').some(isMarkedNo)
  );
}
