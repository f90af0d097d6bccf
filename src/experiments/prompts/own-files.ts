// Apart from the readers, so that an importer can ask which files to keep without loading them.

const DATA = /\.(?:jsonl?|ya?ml|[ct]sv|xlsx)$/;
const TEST_FOLDER = /^\.?(?:evals?|evaluations?|tests?|triggers?|(?:skill|trigger)[_-]?(?:tests|evals))$/;
/** What tests read and write, and what a skill hands to its model. */
const OTHER_FOLDER =
  /^(?:files|fixtures?|inputs|outputs?|results?|runs|reports?|snapshots|references?|templates?|assets|scripts|examples|node_modules|\.github|iteration-\d+|.*-workspace)$/;
const OTHER_FILE = /result|report|benchmark|grading|schema|baseline|template|rubric|readme/;
const NAMED_FOR_PICKS =
  /trigger[_-]?(?:cases|tests?|evals?|queries|prompts|set)|(?:eval|test|smoke)[_-](?:prompts|queries|set(?!ting|up))|^(?:evals|skill[_-]tests|promptfooconfig)\.|触发(?:测试|用例)/;
const NAMED_FOR_TESTS = /trigger|prompts|queries|routing|activation|evals?\b|cases|用例|触发/;

/** "plant-care.triggers.json" may be named after plant-care. */
export const stemOf = (name: string): string =>
  name.replace(/(?:[._-](?:triggers?|evals?|prompts|tests?|cases))*\.\w+$/, '');

/** A file's name without what it has from each skill's: `weekly_report_eval_set.json`, `report_trigger_cases.json`. */
function withoutSkills(name: string, skills: readonly string[]): string[] {
  const dashed = name.replaceAll('_', '-');
  const opening = dashed.slice(0, Math.max(0, dashed.search(NAMED_FOR_PICKS)));
  return skills.map((folder) => {
    const skill = folder.toLowerCase().replace(/.*\//, '').replaceAll('_', '-');
    if (opening && `-${skill}-`.includes(`-${opening}`)) return dashed.replace(opening, '');
    // `trigger-report.json` is a report, even beside a skill called `report`.
    return skill.includes('-') || dashed.startsWith(skill) ? dashed.replace(skill, '') : dashed;
  });
}

/**
 * Whether a path, inside a skill or a collection, is where people keep prompts to test picks with. `skills` are the
 * skills' folders, since `weekly-report.json` is no report where a skill has that name.
 */
export function isPromptFile(path: string, skills: readonly string[] = []): boolean {
  const folders = path.toLowerCase().split('/');
  const name = folders.pop() ?? '';
  if (!DATA.test(name) && !/\.(?:md|txt)$/.test(name)) return false;
  const isSkill = (part: string): boolean =>
    skills.some((folder) => `/${folder.toLowerCase()}`.endsWith(`/${part.replaceAll('_', '-')}`));
  const isOtherFolder = (folder: string): boolean =>
    OTHER_FOLDER.test(folder) && !(folder.endsWith('-workspace') && isSkill(folder));
  // `evals/schema.json` is a schema, whatever the skills are called.
  const isOneWord = /^[a-z]+\.\w+$/.test(name) && folders.at(-1) !== 'cases';
  if (folders.some(isOtherFolder)) return false;
  if (
    OTHER_FILE.test(name) &&
    (isOneWord || withoutSkills(name, skills).every((rest) => OTHER_FILE.test(rest)))
  )
    return false;
  const tests = folders.filter((folder) => TEST_FOLDER.test(folder));
  if (NAMED_FOR_PICKS.test(name)) return true;
  if (tests.length === 0) return false;
  // A tests/ folder also holds the data of a program's tests.
  return NAMED_FOR_TESTS.test(name) || (DATA.test(name) && tests.some((folder) => !/^tests?$/.test(folder)));
}

/** A word that may be a skill's topic, and so need not say what kind of file this is. */
const TOPIC = /report|benchmark|schema|baseline|template/g;

/** Also those that only such a word, or being prose, rules out: `evals/benchmark_queries.json`, `evals/pdf.md`. */
export function mayHoldPrompts(path: string, skills: readonly string[] = []): boolean {
  if (isPromptFile(path, skills)) return true;
  const isSkill = (part: string): boolean =>
    skills.some((folder) => `/${folder.toLowerCase()}`.endsWith(`/${stemOf(part)}`));
  const parts = path
    .toLowerCase()
    .split('/')
    .map((part) => (/^[a-z]+(?:\.\w+)?$/.test(part) && !isSkill(part) ? part : part.replaceAll(TOPIC, 'x')));
  return isPromptFile(parts.join('/').replace(/\.(?:md|txt)$/, '.json'), skills);
}
