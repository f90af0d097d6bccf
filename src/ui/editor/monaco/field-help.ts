// Completion and hover help for frontmatter fields.
import type { IPosition, languages } from 'monaco-editor/editor';
import m from '#messages/fields';
import { FIELDS, type KnownField } from '../../../lint/fields';
import { MARKDOWN } from './language';
import { monaco, type Model } from './monaco';

const FENCE = /^---\s*$/;
/** More than any frontmatter has. */
const MOST_LINES = 200;

/** The lines of the frontmatter, if the position is inside it. Read from the model, which is ahead of the outline. */
function frontmatterAround(model: Model, { lineNumber }: IPosition): string[] | null {
  if (!/\/\d+\/skill\.md$/i.test(model.uri.path)) return null;
  const length = Math.min(model.getLineCount(), MOST_LINES);
  const [first = '', ...rest] = Array.from({ length }, (_, index) => model.getLineContent(index + 1));
  const end = rest.findIndex((line) => FENCE.test(line));
  const lines = end < 0 ? rest : rest.slice(0, end);
  return FENCE.test(first) && lineNumber > 1 && lineNumber <= lines.length + 1 ? lines : null;
}

const origin = ({ standard }: KnownField): string => (standard ? m.standard() : m.extra());

function completions(model: Model, position: IPosition): languages.CompletionItem[] {
  const lines = frontmatterAround(model, position);
  if (!lines) return [];
  const { lineNumber, column } = position;
  const line = model.getLineContent(lineNumber);
  const [, key, typed] = /^(?:([\w-]+): +)?([\w-]*)$/.exec(line) ?? [];
  if (typed === undefined || column <= line.length) return [];
  const range = new monaco.Range(lineNumber, column - typed.length, lineNumber, column);
  const { Property, Value } = monaco.languages.CompletionItemKind;

  if (key) {
    const values = FIELDS.find((field) => field.key === key)?.values ?? [];
    return values.map((value) => ({ label: value, insertText: value, kind: Value, range }));
  }
  return FIELDS.filter((field) => !lines.some((other) => other.startsWith(`${field.key}:`))).map(
    (field, order) => ({
      label: { label: field.key, description: origin(field) },
      insertText: `${field.key}: `,
      documentation: m.help[field.key](),
      sortText: String(order).padStart(2, '0'),
      kind: Property,
      range,
      command: field.values && { id: 'editor.action.triggerSuggest', title: m.suggest() },
    }),
  );
}

monaco.languages.registerCompletionItemProvider(MARKDOWN, {
  provideCompletionItems: (model, position) => ({ suggestions: completions(model, position) }),
});

monaco.languages.registerHoverProvider(MARKDOWN, {
  provideHover(model, position) {
    const { lineNumber, column } = position;
    const line = model.getLineContent(lineNumber);
    const field = FIELDS.find(({ key }) => line.startsWith(`${key}:`) && column <= key.length + 1);
    if (!field || !frontmatterAround(model, position)) return null;
    return {
      range: new monaco.Range(lineNumber, 1, lineNumber, field.key.length + 1),
      contents: [{ value: `**${field.key}** · ${origin(field)}` }, { value: m.help[field.key]() }],
    };
  },
});
