import { buildCommand, runCommand, writeFolder } from './command.js';
import { skillFiles } from './workspace.js';

const SKILLS = 500;
const SIZES = [500, 5000];
const ROUNDS = 3;
const FOLDER = '.cache/bench/trials-scale';

/** Each prompt has some words of its skill's description, and some of another's. */
function promptFile(files, count) {
  const cards = Object.values(files).flatMap((text) => {
    const [, name, description] = /^name: (.*)\ndescription: (.*)/m.exec(text) ?? [];
    return name ? { name, words: description.split(' ') } : [];
  });
  const prompts = Array.from({ length: count }, (_, index) => {
    const [own, other] = [cards[index % SKILLS], cards[(index * 7 + 1) % SKILLS]];
    const from = Math.floor(index / SKILLS);
    const words = [...own.words.slice(from, from + 14), ...other.words.slice(from, from + 10), index];
    return { query: words.join(' '), expected_skill: own.name };
  });
  return JSON.stringify(prompts);
}

export default async function trialsScale() {
  await buildCommand();
  const files = skillFiles(SKILLS, 0);
  writeFolder(`${FOLDER}/skills`, files);
  writeFolder(
    `${FOLDER}/prompts`,
    Object.fromEntries(SIZES.map((size) => [`${size}.json`, promptFile(files, size)])),
  );
  const runs = SIZES.map(() => []);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, size] of SIZES.entries()) {
      const run = runCommand(
        'trials',
        `${FOLDER}/skills`,
        '--prompts',
        `${FOLDER}/prompts/${size}.json`,
        '--json',
      );
      const answered = JSON.parse(run.stdout).prompts.filter(({ answered }) => answered).length;
      if (answered !== size) throw new Error(`Of ${size} prompts, ${answered} were answered.`);
      runs[index].push(run);
    }
  }
  return Object.entries({ ms: 'ms', megabytes: 'MB' }).map(([figure, unit]) => {
    const [small, large] = runs.map((rounds) => Math.min(...rounds.map((run) => run[figure])));
    return {
      measure: `trials on ${SKILLS} skills, ${unit}`,
      figures: `${Math.round(large)} for ${SIZES[1]} prompts, ${Math.round(small)} for ${SIZES[0]}`,
      ratio: large / small,
      atMost: 12,
    };
  });
}
