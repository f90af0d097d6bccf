// Monaco, self-hosted, with only the features and languages that a skill needs.
// Its translation comes first: Monaco reads its labels as it loads.
import '#messages/monaco';
import loader from '@monaco-editor/loader';
import * as bundled from 'monaco-editor/editor';
import EditorWorker from 'monaco-editor/editor/editor.worker?worker';
import 'monaco-editor/features/clipboard/register';
import 'monaco-editor/features/codeAction/register';
import 'monaco-editor/features/codeEditor/register';
import 'monaco-editor/features/codicon/register';
import 'monaco-editor/features/contextmenu/register';
import 'monaco-editor/features/find/register';
import 'monaco-editor/features/gotoError/register';
import 'monaco-editor/features/hover/register';
import 'monaco-editor/features/linesOperations/register';
import 'monaco-editor/features/multicursor/register';
import 'monaco-editor/features/snippet/register';
import 'monaco-editor/features/wordOperations/register';
// The list of completions. `features/suggest` registers only inline ones.
import 'monaco-editor/editor/contrib/suggest/browser/suggestController';
import 'monaco-editor/languages/definitions/javascript/register';
import 'monaco-editor/languages/definitions/python/register';
import 'monaco-editor/languages/definitions/shell/register';
import 'monaco-editor/languages/definitions/typescript/register';
import 'monaco-editor/languages/definitions/yaml/register';

self.MonacoEnvironment = { getWorker: () => new EditorWorker() };

// In one call: a second would put the loader's CDN address back.
loader.config({ monaco: bundled, paths: { vs: '.' } });

export const monaco = await loader.init();

export type Editor = bundled.editor.IStandaloneCodeEditor;
export type Model = bundled.editor.ITextModel;

export const rangeOf = (model: Model, { start, end }: { start: number; end: number }): bundled.Range =>
  monaco.Range.fromPositions(model.getPositionAt(start), model.getPositionAt(end));
