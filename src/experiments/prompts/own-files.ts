// Apart from the readers, so that an importer can ask which files to keep without loading them.

const DATA = /\.(?:jsonl?|ya?ml|[ct]sv|xlsx)$/;
const TEST_FOLDER = /^\.?(?:evals?|evaluations?|tests?|triggers?|(?:skill|trigger)[_-]?(?:tests|evals))$/;
/** What tests read and write, and what a skill hands to its model. */
const OTHER_FOLDER =
  /^(?:files|fixtures?|inputs|outputs?|results?|runs|reports?|snapshots|references?|templates?|assets|scripts|examples|node_modules|\.github|iteration-\d+|.*-workspace)$/;
const OTHER_FILE = /result|report|benchmark|grading|schema|baseline|template|rubric|readme/;
const NAMED_FOR_PICKS =
  /trigger[_-]?(?:cases|tests?|evals?|queries|prompts|set)|(?:eval|test|smoke)[_-](?:prompts|queries|set)|^(?:evals|skill[_-]tests|promptfooconfig)\.|触发(?:测试|用例)/;
const NAMED_FOR_TESTS = /trigger|prompts|queries|routing|activation|evals?\b|cases|用例|触发/;

/** Whether a path, inside a skill or a collection, is where people keep prompts to test picks with. */
export function isPromptFile(path: string): boolean {
  const folders = path.toLowerCase().split('/');
  const name = folders.pop() ?? '';
  if (!DATA.test(name) && !/\.(?:md|txt)$/.test(name)) return false;
  if (folders.some((folder) => OTHER_FOLDER.test(folder)) || OTHER_FILE.test(name)) return false;
  const tests = folders.filter((folder) => TEST_FOLDER.test(folder));
  if (tests.length === 0) return NAMED_FOR_PICKS.test(name);
  // A tests/ folder also holds the data of a program's tests.
  return NAMED_FOR_TESTS.test(name) || (DATA.test(name) && tests.some((folder) => !/^tests?$/.test(folder)));
}
