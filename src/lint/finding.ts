import type { Fix } from './fix';

export type Severity = 'error' | 'warning' | 'hint';

export interface Finding {
  rule: string;
  severity: Severity;
  /** What is wrong here. */
  message: string;
  /** Why it matters for loading or picking. */
  why: string;
  /** Relative to the skill's folder. */
  file: string;
  /** Lines and columns are counted from 1, columns in UTF-16 units. `endColumn` is not included. */
  line: number;
  column: number;
  endLine: number;
  endColumn: number;
  /** Present only where the mend is certain. */
  fix?: Fix;
  /** The mend if we misread the file, which only its author can tell. */
  otherFix?: Fix;
}

/** Gravest first. */
export const SEVERITIES: readonly Severity[] = ['error', 'warning', 'hint'];

export const bySeverity = (a: Finding, b: Finding): number =>
  SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity);
