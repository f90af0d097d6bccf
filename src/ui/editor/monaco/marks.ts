// What is drawn on the text: layer bands, mentions of files, the catalog's cut, and findings.
import type { editor } from 'monaco-editor/editor';
import m from '#messages/editor';
import type { Finding } from '../../../lint/finding';
import type { Outline } from '../../../lint/outline';
import { seenUpTo } from '../seen-part';
import { monaco, rangeOf, type Model } from './monaco';

type Decoration = editor.IModelDeltaDecoration;

const stickiness = monaco.editor.TrackedRangeStickiness.NeverGrowsWhenTypingAtEdges;
const cursorStops = monaco.editor.InjectedTextCursorStops.None;

function band(model: Model, layer: string, from: number, to = model.getLineCount()): Decoration[] {
  if (from > to) return [];
  const range = new monaco.Range(from, 1, to, model.getLineMaxColumn(to));
  return [
    {
      range,
      options: {
        isWholeLine: true,
        className: `tint-${layer}`,
        marginClassName: `band band-${layer} tint-${layer}`,
      },
    },
  ];
}

export function outlineMarks(model: Model, { layers, sections }: Outline): Decoration[] {
  const card = layers?.card.flatMap(({ line, lastLine }) => band(model, 'catalog', line, lastLine)) ?? [];
  return [
    ...card,
    ...band(model, layers ? 'body' : 'file', layers?.bodyLine ?? 1),
    // Blank text after a heading keeps room for its tokens when the line wraps.
    ...sections.map(({ line }) => ({
      range: new monaco.Range(line, 1, line, model.getLineMaxColumn(line)),
      options: { after: { content: ` ${'\xa0'.repeat(10)}`, cursorStops } },
    })),
  ];
}

export const linkMarks = (model: Model, { links }: Outline): Decoration[] =>
  links.map((link) => ({
    range: rangeOf(model, link),
    options: { inlineClassName: 'file-link', stickiness },
  }));

/** Strikes out the part of the description that the catalog's budget keeps from the model. */
export function cutMarks(model: Model, { layers }: Outline, description: string, sent: string): Decoration[] {
  const span = layers?.description;
  const seen = span ? seenUpTo(model.getValueInRange(rangeOf(model, span)), description, sent) : null;
  if (!span || seen === null) return [];
  const content = sent ? m.cut.here() : m.cut.all();
  return [
    {
      range: rangeOf(model, { start: span.start + seen, end: span.end }),
      options: {
        inlineClassName: 'unseen',
        before: {
          content: `\xa0${content}\xa0`.replaceAll(' ', '\xa0'),
          inlineClassName: 'cut-mark',
          cursorStops,
        },
      },
    },
  ];
}

const SEVERITIES = {
  error: monaco.MarkerSeverity.Error,
  warning: monaco.MarkerSeverity.Warning,
  hint: monaco.MarkerSeverity.Info,
};

/** Monaco shows a marker's message as plain text, so nothing that a skill says can become markup. */
export function showFindings(model: Model, findings: readonly Finding[]): void {
  const markers = findings.map(({ rule, severity, message, why, line, column, endLine, endColumn }) => ({
    severity: SEVERITIES[severity],
    message: `${message}\n${why}`,
    code: rule,
    startLineNumber: line,
    startColumn: column,
    endLineNumber: endLine,
    endColumn,
  }));
  monaco.editor.setModelMarkers(model, 'skillpeel', markers);
}
