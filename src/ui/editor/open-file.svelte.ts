import m from '#messages/editor';
import { bySeverity, type Finding } from '../../lint/finding';
import { applyFix, type Fix } from '../../lint/fix';
import type { Outline, OutlineSection } from '../../lint/outline';
import { fileText, textFile, withText } from '../../skills/file-text';
import { LIMITS, MB } from '../../skills/limits';
import type { SkillFile } from '../../skills/skill';
import type { Span } from '../../skills/yaml-block';
import { withFile } from '../../workspace/skill-changes';
import type { SkillFacts } from '../state/analysis/protocol';
import type { Place, Selection } from '../state/selection.svelte';
import type { Analysis } from '../state/analysis/analysis.svelte';
import type { Notices } from '../state/notices.svelte';
import type { SkillEdits } from '../state/skill-edits.svelte';

interface Uses {
  selection: Selection;
  analysis: Analysis;
  edits: SkillEdits;
  notices: Notices;
}

/** While someone types, the marks move with the text. They are worked out again after this long a pause. */
const PAUSE_MS = 150;

/** Pasted into a short file, these would turn it into a binary that no editor opens. */
const CONTROLS = /[\0-\x08\x0e-\x1f]/g; // eslint-disable-line no-control-regex

const MOST_BYTES_A_UNIT = 3;

/** The file in the editor, and what is known of it. */
export class OpenFile {
  readonly #uses: Uses;

  /** A part of the text that the editor is asked to select and focus. */
  target: Span | null = $state.raw(null);

  #outlined: { key: string; text: string; outline: Outline } | null = $state.raw(null);
  #asked = '';
  #revealed: Place | null = null;

  readonly skill: string = $derived.by(() => this.#uses.selection.place?.skill ?? '');
  readonly path: string = $derived.by(() => this.#uses.selection.place?.file ?? '');
  readonly key: string = $derived(`${this.skill}\n${this.path}`);
  readonly isEntry: boolean = $derived.by(() => this.#uses.selection.skill?.entry === this.path);
  readonly file: SkillFile | undefined = $derived.by(() =>
    this.#uses.selection.skill?.files.find(({ path }) => path === this.path),
  );
  /** Null for a binary, or a file too large to open. */
  readonly text: string | null = $derived(this.file ? fileText(this.file) : null);
  readonly facts: SkillFacts | undefined = $derived.by(() => this.#uses.analysis.facts(this.skill));
  /** Those of the whole skill, gravest first. */
  readonly findings: Finding[] = $derived.by(() => this.#uses.analysis.findings(this.skill).sort(bySeverity));

  /** Why the findings and the outline cannot be relied on, while that is so. */
  readonly unchecked: string | null = $derived.by(() => {
    if (this.#uses.analysis.fault) return m.problems.unchecked();
    return this.facts?.findings ? null : m.problems.checking();
  });

  /** The latest outline of this file. It may be a few keystrokes behind. */
  readonly outline: Outline | null = $derived(
    this.#outlined?.key === this.key ? this.#outlined.outline : null,
  );
  /** The same, but only while its positions are true of the text. */
  readonly freshOutline: Outline | null = $derived(
    this.#outlined?.text === (this.text ?? '') ? this.outline : null,
  );

  constructor(uses: Uses) {
    this.#uses = uses;
    $effect(() => this.#keepOutline());
    $effect(() => this.#revealLine());
  }

  write(text: string): void {
    const { selection, edits, notices } = this.#uses;
    const { file, path } = this;
    if (!file || !selection.skill || text === this.text) return;
    if (file.encoding) notices.show({ text: m.reencoded({ path, encoding: file.encoding.toUpperCase() }) });
    const turnsBinary = text.search(CONTROLS) >= 0 && fileText(textFile(path, text)) === null;
    const kept = turnsBinary ? text.replace(CONTROLS, '') : text;
    // A paste can make a file too large to open, and the editor's own undo would close with it.
    const grown = kept.length * MOST_BYTES_A_UNIT > LIMITS.textBytes && withText(file, kept);
    if (!grown || fileText(grown) !== null) return edits.write(this.skill, path, kept);
    const label = m.grewTooLarge({ path, limit: LIMITS.textBytes / MB });
    edits.change(label, [{ before: selection.skill, after: withFile(selection.skill, grown) }]);
  }

  /** Applies a fix to the open skill. One that shows in the open text needs no notice: the editor can undo it. */
  mend(fix: Fix, label = m.fixed({ fix: fix.title })): boolean {
    const { selection, edits, notices } = this.#uses;
    const before = selection.skill;
    const fixed = before && applyFix(before, fix);
    if (!fixed) {
      notices.show({ text: m.stale() });
      return false;
    }
    const quiet =
      !this.file?.encoding && fix.changes.every(({ type, file }) => type === 'edit' && file === this.path);
    return edits.change(label, [{ before, after: { ...before, entry: fixed.entry, files: fixed.files } }], {
      quiet,
    });
  }

  /** Moves a section to a file, and selects the pointer's condition so that the author can sharpen it. */
  moveOut({ move }: OutlineSection): void {
    if (!move) return;
    const label = m.moved({ path: move.path, count: move.saves });
    if (!this.mend(move.fix, label)) return;
    const edit = move.fix.changes.find((change) => change.type === 'edit');
    const start = this.text?.indexOf(move.condition, edit?.start) ?? -1;
    if (start >= 0) this.target = { start, end: start + move.condition.length };
  }

  /** Keeps the outline up with the skill. */
  #keepOutline(): (() => void) | undefined {
    const { selection, analysis } = this.#uses;
    const { skill, path, key } = this;
    const text = this.text ?? '';
    if (!selection.skill || !analysis.canCount) return undefined;
    let wanted = true;
    const ask = async (): Promise<void> => {
      // A worker that fails says so above the bar. The text can be edited without marks.
      const outline = await analysis.ask((analyser) => analyser.outline(skill, path)).catch(() => null);
      if (wanted && outline) this.#outlined = { key, text, outline };
    };
    const timer = setTimeout(ask, key === this.#asked ? PAUSE_MS : 0);
    this.#asked = key;
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }

  /** Puts the cursor on the line that the file was opened at, once. */
  #revealLine(): void {
    const { place } = this.#uses.selection;
    if (!place?.line || place === this.#revealed || this.text === null) return;
    this.#revealed = place;
    const start = this.text.split('\n', place.line - 1).reduce((offset, line) => offset + line.length + 1, 0);
    this.target = { start, end: start };
  }
}
