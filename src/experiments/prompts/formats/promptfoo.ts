// A promptfoo config keeps templates under `prompts`. The prompts are its tests' variables, and the labels their assertions.
import { Refused } from '../table';

export type Data = Record<string, unknown>;

export const isRecord = (value: unknown): value is Data =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const listOf = (value: unknown): unknown[] => (value === undefined || value === null ? [] : [value].flat());
const dataOf = (value: unknown): Data => (isRecord(value) ? value : {});
const isTest = (value: unknown): boolean => isRecord(dataOf(value).vars);
const isReference = (value: unknown): value is string =>
  typeof value === 'string' && value.startsWith('file://');

const VARIABLE = /\{\{\s*(\w+)\s*\}\}/g;
/** A template that is a list of messages, in JSON. */
const CHAT = /^\s*\[\s*\{\s*"/;

/** The text that the agent gets, where the config has one template that only fills in variables. */
function render(templates: readonly unknown[], vars: Data): Data {
  const [template] = templates.map((entry) => (isRecord(entry) ? entry.raw : entry));
  if (templates.length !== 1 || typeof template !== 'string' || CHAT.test(template)) return vars;
  const used = [...template.matchAll(VARIABLE)].map(([, name = '']) => name);
  if (used.length === 0 || used.some((name) => !['string', 'number', 'boolean'].includes(typeof vars[name])))
    return vars;
  // A variable's file is part of the prompt, and is not followed.
  const file = used.map((name) => vars[name]).find(isReference);
  return {
    ...Object.fromEntries(Object.entries(vars).filter(([name]) => !used.includes(name))),
    prompt: file ?? template.replace(VARIABLE, (_, name: string) => String(vars[name])),
  };
}

function assertions(all: readonly unknown[], vars: Data): Data {
  const flat = all
    .map(dataOf)
    .flatMap((entry) => (entry.type === 'assert-set' ? listOf(entry.assert).map(dataOf) : [entry]));
  const skillsOf = ({ value }: Data): unknown[] =>
    listOf(isRecord(value) ? (value.name ?? value.pattern) : value).map((name) =>
      String(name).replace(VARIABLE, (whole, key: string) => String(vars[key] ?? whole)),
    );
  const columns: Record<string, unknown[]> = {};
  for (const entry of flat) {
    const type = entry.type === 'skill-used' && dataOf(entry.value).max === 0 ? 'not-skill-used' : entry.type;
    if (type === 'skill-used' || type === 'not-skill-used') (columns[type] ??= []).push(...skillsOf(entry));
    else (columns.assert ??= []).push(entry);
  }
  return columns;
}

/** A scenario runs each of its tests with each of its configs. */
function scenarioTests(scenario: unknown): unknown[] {
  if (!isRecord(scenario)) return [scenario];
  return listOf(scenario.config ?? {}).flatMap((config) =>
    listOf(scenario.tests).map((test) => {
      if (!isRecord(config) || !isRecord(test)) return isRecord(config) ? test : config;
      const vars = { ...dataOf(config.vars), ...dataOf(test.vars) };
      return { ...config, ...test, vars, assert: [...listOf(config.assert), ...listOf(test.assert)] };
    }),
  );
}

/** The tests as plain items, or undefined when the document is not promptfoo's. */
export function promptfooTests(document: unknown): Data[] | undefined {
  const config = dataOf(document);
  const tests = [
    ...listOf(Array.isArray(document) ? document : config.tests),
    ...('providers' in config ? listOf(config.scenarios).flatMap(scenarioTests) : []),
  ];
  if (!tests.some(isTest) && !('providers' in config && 'prompts' in config)) return undefined;
  const shared = dataOf(config.defaultTest);
  const paths = new Set<string>();
  const items = tests.map((test) => {
    const { vars: own, assert, description, metadata, options } = dataOf(test);
    const inherited = dataOf(options).disableDefaultAsserts === true ? [] : listOf(shared.assert);
    const vars = { ...dataOf(shared.vars), ...dataOf(own) };
    const item = render(listOf(config.prompts), vars);
    const path = typeof test === 'string' ? test : [item.prompt].find(isReference);
    if (path) paths.add(path.replace('file://', ''));
    return {
      ...(description !== undefined && { description }),
      ...(metadata !== undefined && { metadata }),
      ...(isReference(config.defaultTest) && { defaultTest: config.defaultTest }),
      ...item,
      ...assertions([...inherited, ...listOf(assert)], vars),
    };
  });
  if (paths.size > 0) throw new Refused({ kind: 'elsewhere', paths: [...paths] });
  return items;
}
