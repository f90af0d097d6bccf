// The files that promptfoo itself reads: a config, and its tests.
import { stringify } from 'yaml';
import { textFile } from '../../../skills/file-text';
import type { JsonObject } from '../../../skills/json';
import type { SkillFile } from '../../../skills/skill';
import type { Expectation } from '../../prompts/prompt';

export const variantLabel = (variant: number): string => String.fromCharCode(65 + variant);

/**
 * promptfoo takes a value for a template, a file to read or a package to run, and drops a last line end. Such text
 * goes as a template's string, with every mark escaped, which renders as the text itself.
 */
function literal(text: string): string {
  if (!/\{[{%#]|^\s*(?:file|package):|\n$/.test(text)) return text;
  return `{{ "${text
    .replace(/[!-/:-@[-`{-~]/g, '\\$&')
    .replaceAll('\n', '\\n')
    .replaceAll('\r', '\\r')}" }}`;
}

function assertion(expect: Expectation): JsonObject {
  if (expect.kind === 'none') return { type: 'not-skill-used', value: { pattern: '*' } };
  return { type: expect.kind === 'skill' ? 'skill-used' : 'not-skill-used', value: literal(expect.name) };
}

export interface Test {
  row: string;
  variant: number;
  prompt: string;
  expect: Expectation;
  /** The label of the only provider that is to run it. */
  provider?: string;
}

/** `files` names the config, its tests and its results. */
export function configFiles(
  files: { config: string; tests: string; results: string },
  providers: JsonObject[],
  tests: readonly Test[],
): SkillFile[] {
  const config = {
    description: 'Which skill is picked',
    prompts: ['{{prompt}}'],
    providers,
    tests: `file://${files.tests}`,
    // Repeats are tests of their own, which a cache would answer alike.
    evaluateOptions: { cache: false },
    outputPath: files.results,
    sharing: false,
  };
  const lines = tests.map(({ row, variant, prompt, expect, provider }) =>
    JSON.stringify({
      vars: { prompt: literal(prompt), variant: variantLabel(variant), row },
      assert: [assertion(expect)],
      providers: provider && [provider],
    }),
  );
  return [textFile(files.config, stringify(config)), textFile(files.tests, `${lines.join('\n')}\n`)];
}
