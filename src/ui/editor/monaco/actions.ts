import type { IDisposable, IRange, languages } from 'monaco-editor/editor';
import m from '#messages/editor';
import type { OpenFile } from '../open-file.svelte';
import { monaco } from './monaco';

const RUN = 'skillpeel.run';

monaco.editor.registerCommand(RUN, (_services, run: () => void) => run());

const action = (kind: string, title: string, run: () => void): languages.CodeAction => ({
  kind,
  title,
  command: { id: RUN, title, arguments: [run] },
});

function actionsAt(
  open: OpenFile,
  { startLineNumber: from, endLineNumber: to }: IRange,
): languages.CodeAction[] {
  const fixes = open.findings.flatMap(({ file, line, endLine, fix }) =>
    fix && file === open.path && line <= to && endLine >= from
      ? action('quickfix', fix.title, () => open.mend(fix))
      : [],
  );
  const section = open.freshOutline?.sections.findLast(
    ({ line, lastLine }) => line <= from && lastLine >= to,
  );
  if (!section?.move) return fixes;
  const title = m.sections.moveAction({ count: section.move.saves });
  return [...fixes, action('refactor.extract', title, () => open.moveOut(section))];
}

/** Offers the open file's fixes, and moving the section at the cursor, as Monaco's quick fixes. */
export const offerActions = (open: OpenFile): IDisposable =>
  monaco.languages.registerCodeActionProvider('*', {
    provideCodeActions: (_model, range) => ({ actions: actionsAt(open, range), dispose: () => undefined }),
  });
