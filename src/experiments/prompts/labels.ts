import type { Expectation, Prompt } from './prompt';
import { counted } from '../wording';
import { describeExpectation, knownName, readExpectation, readYesNo } from './expectation';
import { PromptFileError, type Row } from './row';

export interface Setting {
  /** The name of the skill under test: what a bare yes or no is about. */
  skill: string;
  names: readonly string[];
}

export interface Labelled {
  prompts: Prompt[];
  /** The source has no labels, so every prompt was taken to expect the skill. */
  assumed: boolean;
  /** What was decided on the author's behalf. */
  notes: string[];
}

const answer = (yes: boolean, name: string): Expectation => ({ kind: yes ? 'skill' : 'not', name });

function triggerOf({ trigger, place }: Row): boolean | null {
  if (!trigger) return null;
  const yes = readYesNo(trigger);
  if (yes === null)
    throw new PromptFileError(`${place}: “${trigger}” is neither a yes nor a no. Write yes or no.`);
  return yes;
}

/** Null when the row has no label at all. */
function expectationOf(row: Row, { skill, names }: Setting): Expectation | null {
  const about = row.about || row.subject;
  const subject = about ? (knownName(about, names) ?? about) : skill;
  const yes = triggerOf(row);
  const cell = row.expected ?? (row.trigger === undefined ? row.about : undefined);
  if (!cell && yes !== null) return answer(yes, subject);
  if (cell === undefined) return null;

  const said = knownName(cell, names) === undefined ? readYesNo(cell) : null;
  const expect = said === null ? readExpectation(cell, names) : answer(said, subject);
  if (yes === true && expect.kind !== 'skill') {
    throw new PromptFileError(`${row.place} should trigger, yet expects “${cell}”. Keep one of the two.`);
  }
  return yes === false && expect.kind === 'skill' && expect.name === subject
    ? answer(false, subject)
    : expect;
}

/** Turns rows into prompts. A prompt counts once, because a copy of it is not new evidence. */
export function labelRows(all: readonly Row[], setting: Setting): Labelled {
  const rows = all.filter(({ prompt }) => prompt);
  if (rows.length === 0) {
    throw new PromptFileError(
      'It holds no prompts. Each needs a “query”, and a “should_trigger” or an “expected_skill”.',
    );
  }
  const labels = rows.map((row) => expectationOf(row, setting));
  const assumed = labels.every((label) => label === null);
  const kept = new Map<string, { place: string; prompt: Prompt }>();

  rows.forEach(({ place, prompt: text = '', subject, labelledBy }, index) => {
    const expect = assumed
      ? answer(true, knownName(subject ?? '', setting.names) ?? setting.skill)
      : labels[index];
    if (!expect)
      throw new PromptFileError(`${place} has no label, though others have. Give it one, or remove it.`);
    const twin = kept.get(text);
    if (!twin)
      kept.set(text, {
        place,
        prompt: { text, expect, ...(labelledBy === 'model' && { modelLabelled: true }) },
      });
    else if (describeExpectation(twin.prompt.expect) !== describeExpectation(expect)) {
      throw new PromptFileError(
        `${twin.place} and ${place.toLowerCase()} give one prompt two labels. Keep one.`,
      );
    }
  });

  const blank = rows.filter((row) => row.expected === '' && !row.trigger).length;
  const notes = [
    all.length > rows.length && `${counted(all.length - rows.length, 'row')} with no prompt left out.`,
    rows.length > kept.size && `${counted(rows.length - kept.size, 'repeated prompt')} left out.`,
    blank > 0 && `${counted(blank, 'empty label')} read as “no skill”.`,
  ].filter((note) => note !== false);
  return { prompts: [...kept.values()].map(({ prompt }) => prompt), assumed, notes };
}
