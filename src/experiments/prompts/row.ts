/** A fault in a prompt file, in words for its author. */
export class PromptFileError extends Error {}

/** `trigger` holds a yes or a no; `about` names the skill that it is about; `expected` holds either, or a name. */
export type Field = 'prompt' | 'expected' | 'trigger' | 'about' | 'labelledBy';

/** One prompt as a file gives it, whatever the format. */
export interface Row extends Partial<Record<Field, string>> {
  /** Where a message can point: "Row 4", "Item 2". */
  place: string;
  /** The skill that the whole file says it is about. */
  subject?: string;
}

/** Best first: a file with both `prompt` and `text` means the former. */
const HEADINGS: Record<Field, string> = {
  prompt:
    'query prompt userprompt userquery testprompt prompttext question input request message utterance text ' +
    'queries prompts questions 提示词 提示 问题 查询 输入 用户输入 请求',
  expected:
    'expectedskill expectedskillname expected expect expects targetskill target label ' +
    '期望技能 预期技能 期望 预期 标签',
  trigger:
    'shouldtrigger trigger triggers shouldload shouldactivate shouldfire 是否触发 应触发 应该触发 触发',
  about: 'skill skillname 技能 技能名',
  labelledBy: 'labelledby labeledby',
};

/** A heading without its case, spaces, punctuation and any remark in brackets. */
export const headingKey = (heading: string): string =>
  heading
    .normalize('NFKC')
    .toLowerCase()
    .replaceAll(/\([^()]*\)|[^\p{L}\p{N}]/gu, '');

/** Which of these headings holds each field, by index. */
export function findFields(headings: readonly string[]): Map<Field, number> {
  const keys = headings.map(headingKey);
  const found = new Map<Field, number>();
  for (const field of Object.keys(HEADINGS) as Field[]) {
    const key = HEADINGS[field].split(' ').find((known) => keys.includes(known));
    if (key === undefined) continue;
    if (keys.indexOf(key) !== keys.lastIndexOf(key)) {
      throw new PromptFileError(
        `Two columns are called “${headings[keys.indexOf(key)]}”. Remove or rename one.`,
      );
    }
    found.set(field, keys.indexOf(key));
  }
  return found;
}

export function makeRow(
  place: string,
  fields: Map<Field, number>,
  cell: (index: number) => string | undefined,
): Row {
  const row: Row = { place };
  for (const [field, index] of fields) row[field] = cell(index)?.trim();
  return row;
}
