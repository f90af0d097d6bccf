// `skillpeel shorten`. Standard output holds the patch and nothing else, so that it can be piped to `git apply`.
import { realpath } from 'node:fs/promises';
import { join, normalize, relative } from 'node:path';
import m from '#messages/command-trials';
import { buildCatalog, type Catalog } from '../context/catalog';
import { windowOf } from '../context/settings';
import { applyCuts } from '../experiments/shorten/cuts';
import { rewriteRequests } from '../experiments/shorten/rewrite';
import {
  FEWEST_PROMPTS,
  shorten,
  splitPrompts,
  type Job,
  type Shortening,
} from '../experiments/shorten/shorten';
import { percent, series } from '../messages/format';
import { fileText, withText } from '../skills/file-text';
import { locationOfFile, mirrorKey } from '../skills/layout';
import { readSkill } from '../skills/manifest';
import { setField } from '../skills/set-field';
import type { Skill, SkillFile } from '../skills/skill';
import { loadCounter } from '../tokens/load-counter';
import { writePatch, type FileChange } from '../workspace/disk/patch';
import { EXIT } from './exit';
import { relativeTo } from './read-path';
import { rewriteAll } from './rewrite';
import { printJson, tell } from './terminal';
import { exitCodeOf, tryPicks } from './trials/command';
import { readInputs, type Inputs } from './trials/inputs';
import type { TrialsOptions } from './trials/options';
import { checkOutputs, topOf } from './trials/outputs';
import type { Result } from './trials/result';
import { jsonOf } from './trials/summary';
import { terminalNotes, terminalReport } from './trials/terminal-report';

/** The skills behind a symbolic link, each with the skill that is its real file, if that is in PATH. */
type Linked = Map<Skill, Skill | undefined>;

const entryOf = ({ files, entry }: Skill): SkillFile | undefined => files.find(({ path }) => path === entry);

const pathOf = ({ read }: Inputs, skill: Skill): string =>
  skill.loose ? skill.entry : relativeTo(read, locationOfFile(skill, skill.entry));

/** `git apply` refuses a whole patch if one file of it lies behind a symbolic link. */
async function behindLinks(inputs: Inputs, path: string): Promise<Linked> {
  const top = await topOf(path);
  const linked: Linked = new Map();
  const byPath = new Map(inputs.skills.map((skill) => [normalize(pathOf(inputs, skill)), skill]));
  for (const skill of inputs.skills) {
    const location = join(top, pathOf(inputs, skill));
    const real = (await realpath(location).catch(() => location)).normalize();
    if (real !== location.normalize()) linked.set(skill, byPath.get(relative(top.normalize(), real)));
  }
  return linked;
}

const isOutOfReach = (linked: Linked, skill: Skill): boolean => linked.has(skill) && !linked.get(skill);

function withDescription(skill: Skill, description: string): Skill {
  const edited = (file: SkillFile): SkillFile =>
    withText(file, setField(fileText(file) ?? '', 'description', description));
  return readSkill({
    ...skill,
    files: skill.files.map((file) => (file.path === skill.entry ? edited(file) : file)),
  });
}

/** A skill's copies for other agents, and the links to it, stay equal to it. */
function shortenedSkills(skills: readonly Skill[], byId: Map<string, string>, linked: Linked): Skill[] {
  const keyOf = (skill: Skill): string => `${mirrorKey(linked.get(skill) ?? skill)}\n${skill.description}`;
  const keys = new Map(skills.map((skill) => [skill.id, keyOf(skill)]));
  const texts = new Map([...byId].map(([id, text]) => [keys.get(id), text]));
  return skills.map((skill) => {
    const text = texts.get(keyOf(skill));
    return text === undefined || isOutOfReach(linked, skill) ? skill : withDescription(skill, text);
  });
}

function leftAloneLines(leftAlone: Shortening['leftAlone'], linked: readonly Skill[]): string[] {
  const line = (skills: readonly { name: string }[], say: (names: string) => string): string[] =>
    skills.length > 0 ? [say(series(skills.map(({ name }) => name)))] : [];
  const leftFor = (reason: string): { name: string }[] =>
    leftAlone.filter((skill) => skill.reason === reason);
  return [
    ...line(leftFor('few-prompts'), (names) => m.shorten.fewPrompts({ fewest: FEWEST_PROMPTS, names })),
    ...line(leftFor('nothing-to-cut'), (names) => m.shorten.nothingToCut({ names })),
    ...line(linked, (names) => m.shorten.linked({ names })),
  ];
}

const catalogOf = ({ skills, settings }: Pick<Inputs, 'skills' | 'settings'>): Catalog =>
  buildCatalog({ skills, settings, window: windowOf(settings, null) });

function jobOf({ skills, settings, prompts, skill }: Inputs, linked: Linked): Omit<Job, 'count'> {
  const listed = new Set(catalogOf({ skills, settings }).cards.map((card) => card.skill));
  const cards = skills.filter(({ id }) => listed.has(id));
  return {
    cards: cards.map(({ id, name, description }) => ({ id, name, description: description ?? '' })),
    only: cards
      .filter((one) => !isOutOfReach(linked, one) && (skill ?? one.name) === one.name)
      .map(({ id }) => id),
    prompts,
  };
}

/** All that played no part in the cuts may judge them. The others are asked only where they can show a ruined skill. */
function promptsToAsk(job: Omit<Job, 'count'>): Pick<Inputs, 'prompts' | 'trainedOn'> {
  const { choosing } = splitPrompts(job);
  return {
    prompts: job.prompts.filter((prompt) => !choosing.has(prompt) || prompt.expect.kind === 'skill'),
    trainedOn: [...choosing].map(({ text }) => text),
  };
}

async function nextSteps({ picker }: Result, { read }: Inputs, { path }: TrialsOptions): Promise<string[]> {
  return [
    ...{ keywords: [m.shorten.onlyKeywords()], meaning: [m.shorten.onlyMeaning()], model: [] }[picker],
    read.root ? m.shorten.apply({ folder: await topOf(path) }) : m.shorten.applyUnpacked(),
  ];
}

export async function runShorten(options: TrialsOptions): Promise<number> {
  await checkOutputs(options);
  const inputs = await readInputs(options);
  const { count } = await loadCounter();
  const linked = await behindLinks(inputs, options.path);
  const job = jobOf(inputs, linked);
  const shortening = await shorten({ ...job, count });
  const writer = options.rewrite ? options.model : undefined;
  const rewrites = writer && (await rewriteAll(rewriteRequests(job), writer, options, count));
  const texts = new Map([
    ...shortening.shortened.map(({ id, description, cuts }) => [id, applyCuts(description, cuts)] as const),
    ...(rewrites?.texts ?? []),
  ]);
  const leftAlone = shortening.leftAlone.filter(({ id }) => !texts.has(id));
  const skills = shortenedSkills(inputs.skills, texts, linked);
  const edits = inputs.skills.flatMap((before, at) => {
    const after = skills[at];
    return after && after !== before && !linked.has(before)
      ? { path: pathOf(inputs, before), before, after }
      : [];
  });
  const patch = writePatch(
    edits.map(({ path, before, after }): FileChange => {
      const [old, next] = [before, after].map(entryOf).map((file) => file && { ...file, path });
      return { before: old, after: next };
    }),
  );
  const recoded = edits.flatMap(({ path, before }) => {
    const encoding = entryOf(before)?.encoding?.toUpperCase();
    return encoding ? m.shorten.recoded({ path, encoding }) : [];
  });
  const said = [
    ...(writer && rewrites?.texts.size
      ? [m.shorten.rewrote({ model: writer.id, count: rewrites.texts.size })]
      : []),
    ...(rewrites?.notes ?? []),
    ...leftAloneLines(
      leftAlone,
      inputs.skills.filter((skill) => isOutOfReach(linked, skill)),
    ),
    ...recoded,
  ];

  // Cuts trade a few picks for tokens by design, so a loss fails only a gate that was asked for.
  const guards = options.against !== undefined || options.allowance !== undefined;
  const { chosenOn } = shortening;
  const isCut = edits.length > 0;
  const result = await tryPicks(
    {
      ...inputs,
      skills,
      baseline: inputs.baseline ?? inputs.skills,
      ...(isCut && promptsToAsk(job)),
    },
    // With nothing cut, there is nothing to pay a model for.
    isCut ? options : { ...options, model: undefined },
    { ...options, against: options.against ?? m.shorten.baseline(), guards },
  );

  if (options.json)
    printJson({
      ...jsonOf({ ...result, notes: [...said, ...result.notes] }),
      shortened: edits.map(({ path, before, after }) => ({
        name: before.name,
        path,
        before: before.description,
        after: after.description,
      })),
      leftAlone: leftAlone.map(({ name, reason, prompts }) => ({ name, reason, prompts })),
      chosenOn,
      rewriting: rewrites?.requests,
      patch: new TextDecoder().decode(patch),
    });
  else if (options.dryRun)
    process.stderr.write(terminalNotes({ ...result, notes: [...recoded, ...result.notes] }));
  else {
    process.stdout.write(patch);
    if (isCut || exitCodeOf(result) !== EXIT.passed) process.stderr.write(`${terminalReport(result)}\n`);
    else process.stderr.write(terminalNotes(result));
    const ending = isCut ? await nextSteps(result, inputs, options) : [m.shorten.nothing()];
    // The result's own figure is against `--against`, and so holds changes that are not these cuts.
    const share = percent(
      1 - count(catalogOf({ ...inputs, skills }).text) / (count(catalogOf(inputs).text) || 1),
    );
    const heldOut = result.prompts.filter(({ leftOut }) => !leftOut).length;
    if (isCut) said.push(m.shorten.done({ count: edits.length, saved: share, chosenOn, heldOut }));
    for (const line of [...said, ...ending]) tell(line);
  }
  return exitCodeOf(result) || (rewrites?.failed ? EXIT['no-data'] : EXIT.passed);
}
