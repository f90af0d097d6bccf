// Apart from the readers, so that an importer can ask which files to keep without loading them.

export const LARGEST_FILE = 5_000_000;

const DATA = /\.(?:jsonl?|ya?ml|[ct]sv|xlsx)$/;
const TEXT = /\.(?:md|txt)$/;
const UNREAD_FORMAT = /\.(?:json[c5]|ndjson|markdown|toml|xml|xls)$/;
const TEST_FOLDER =
  /^\.?(?:evals?|evaluations?|评测|tests?|测试|triggers?|(?:skill|trigger)[_-]?(?:tests|evals))$/;
/** What tests read and write, and what a skill hands to its model. */
const OTHER_FOLDER =
  /^(?:files|fixtures?|inputs|outputs?|results?|runs|reports?|snapshots|references?|templates?|assets|scripts|examples|node_modules|\.github|iteration-\d+|.*-workspace|(?:评测|测试)?(?:结果|报告|输入|输出))$/;
const OTHER_FILE =
  /result|report|benchmark|grading|schema|baseline|template|rubric|readme|(?:结果|报告|评分)(?!.*(?:触发|用例))/;
/** The words above may also be a skill's topic, but not where these stand. */
const PLAINLY_OTHER = /^readme|(?:results?|grading|rubrics?)[^a-z]*\.\w+$/;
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
 * What becomes of a path inside a skill or a collection: it is read for prompts, named in a note as not read, or
 * skipped in silence. `skills` are the skills' folders, since `weekly-report.json` is no report where one has that name.
 */
export function fateOf(path: string, skills: readonly string[] = []): 'read' | 'name' | 'skip' {
  const folders = path.toLowerCase().split('/');
  const name = folders.pop() ?? '';
  if (![DATA, TEXT, UNREAD_FORMAT].some((format) => format.test(name))) return 'skip';
  const tests = folders.filter((folder) => TEST_FOLDER.test(folder));
  if (tests.length === 0 && !NAMED_FOR_PICKS.test(name)) {
    // An imported path opens with the collection's own folder.
    const isAtTop = (): boolean =>
      folders.length === 0 || skills.some((one) => one.toLowerCase().startsWith(`${folders.join('/')}/`));
    return DATA.test(name) && NAMED_FOR_TESTS.test(name) && isAtTop() ? 'name' : 'skip';
  }
  const isSkill = (part: string): boolean =>
    skills.some((folder) => `/${folder.toLowerCase()}`.endsWith(`/${part.replaceAll('_', '-')}`));
  const holdsSkill = (part: string): boolean =>
    skills.some((folder) => folder.toLowerCase().split('/').includes(part));

  const others = folders.filter(
    (folder) => OTHER_FOLDER.test(folder) && !(folder.endsWith('-workspace') && isSkill(folder)),
  );
  if (!others.every(holdsSkill)) return 'skip';
  if (OTHER_FILE.test(name)) {
    // `evals/schema.json` is not read, whatever the skills are called.
    if (/^[a-z]+\.\w+$/.test(name) && folders.at(-1) !== 'cases')
      return isSkill(stemOf(name)) ? 'name' : 'skip';
    if (withoutSkills(name, skills).every((rest) => OTHER_FILE.test(rest)))
      return PLAINLY_OTHER.test(name) ? 'skip' : 'name';
  }
  const isNamed = NAMED_FOR_PICKS.test(name) || NAMED_FOR_TESTS.test(name);
  const isInEvals = tests.some((folder) => !/^(?:tests?|测试)$/.test(folder));
  // A tests/ folder also holds the data of a program's tests, by the thousand in its subfolders.
  const parent = folders.at(-1) ?? '';
  if (!isNamed && !isInEvals) return tests.includes(parent) || isSkill(parent) ? 'name' : 'skip';
  return others.length === 0 && (DATA.test(name) || (TEXT.test(name) && isNamed)) ? 'read' : 'name';
}

/** For an importer. A file that is only to be named must not use up its limits. */
export function isKept(path: string, skills: readonly string[], size: number): boolean {
  const fate = fateOf(path, skills);
  return fate === 'read' || (fate === 'name' && size <= LARGEST_FILE);
}
