// Each check of the gate is a test case, so the file fails exactly when the command does.
import m from '#messages/command-result';
import { printable } from '../terminal';
import type { GateFailure, PromptReport, Result } from './result';
import { failureTitle, figureLines, isWrong, promptLine, promptsBehind, uncheckedLines } from './summary';

/** XML 1.0 cannot hold a control character, half of a surrogate pair or U+FFFF, even as a reference. */
const escaped = (text: string): string =>
  printable(text.replace(/\s+/g, ' '))
    .replace(/[\p{Cs}\ufffe\uffff]/gu, '\ufffd')
    .replace(/[<>&"]/g, (character) => `&#${character.charCodeAt(0)};`);

const listed = (prompts: readonly PromptReport[]): string =>
  prompts.map((prompt) => escaped(promptLine(prompt, prompt.text, String))).join('\n');

export function junitReport(result: Result): string {
  const { gate, skills, prompts } = result;
  const isJudged = gate.outcome !== 'no-data';
  const cases = new Map<string, { failures: GateFailure[]; wrong: PromptReport[] }>();
  function caseOf(name: string): { failures: GateFailure[]; wrong: PromptReport[] } {
    const one = cases.get(name) ?? { failures: [], wrong: [] };
    cases.set(name, one);
    return one;
  }
  // CI follows a case by its name from run to run, so names are the same in every language.
  const OVERALL = 'All prompts';
  for (const name of [
    OVERALL,
    ...gate.checks.filter((check) => check !== 'against').map((check) => `--${check}`),
  ])
    caseOf(name);
  for (const { name } of isJudged ? skills : []) caseOf(name);
  for (const failure of gate.failures)
    caseOf('net' in failure ? (failure.skill ?? OVERALL) : `--${failure.kind}`).failures.push(failure);
  for (const prompt of prompts.filter(isWrong))
    (cases.get(prompt.expected) ?? caseOf(OVERALL)).wrong.push(prompt);

  const elements = [...cases].map(([name, { failures, wrong }]) => {
    const message = escaped(failures.map((failure) => failureTitle(failure, String)).join(' '));
    const behind = new Set(failures.flatMap((failure) => promptsBehind(failure, result)));
    const inside = [
      failures.length > 0 ? `<failure message="${message}">${listed([...behind])}</failure>` : '',
      !isJudged && name === OVERALL ? `<error message="${escaped(m.headline['no-data']())}"/>` : '',
      wrong.length > 0 ? `<system-out>${listed(wrong)}</system-out>` : '',
    ];
    return `    <testcase classname="skillpeel" name="${escaped(name)}">${inside.join('')}</testcase>`;
  });
  // CI shows a suite's cases, and seldom its output.
  const unchecked = uncheckedLines(result.unchecked, String).join(' ');
  if (unchecked)
    elements.push(
      `    <testcase classname="skillpeel" name="Changes with no prompts"><skipped message="${escaped(unchecked)}"/></testcase>`,
    );
  const failed = [...cases.values()].filter(({ failures }) => failures.length > 0).length;
  const counts = `tests="${elements.length}" failures="${failed}" errors="${Number(!isJudged)}"`;
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<testsuites ${counts}>`,
    `  <testsuite name="Skill picks" ${counts}${unchecked && ' skipped="1"'}>`,
    ...elements,
    `    <system-out>${[...figureLines(result, String), ...result.notes].map(escaped).join('\n')}</system-out>`,
    '  </testsuite>',
    '</testsuites>\n',
  ].join('\n');
}
