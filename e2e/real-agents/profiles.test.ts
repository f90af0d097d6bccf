// Each profile against the real program that it is modelled on: `npm run test:agents`.
import { dirname } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { buildCatalog } from '../../src/context/catalog';
import { loadEntry } from '../../src/context/delivery';
import { DISCOVERY, isInstalled } from '../../src/context/discovery';
import { PROFILES } from '../../src/context/profiles';
import { textFile } from '../../src/skills/file-text';
import { readSkill } from '../../src/skills/manifest';
import { loadCounter } from '../../src/tokens/load-counter';
import { agentWith } from '../support/agent';
import { startModelServer } from '../support/model-server';
import { AGENTS, ripgrepFolder, treePaths, type RealAgent } from './agents';
import { BODY, CATALOGS, LAYOUT } from './catalogs';
import { runIsolated, type Files } from './sandbox';

function skillsIn(catalog: Files) {
  const folders = new Set(Object.keys(catalog).map((path) => path.split('/')[0]));
  return [...folders].map((path) => {
    const files = Object.entries(catalog)
      .filter(([file]) => file.startsWith(`${path}/`))
      .map(([file, text]) => textFile(file.slice(path.length + 1), text));
    return readSkill({
      id: path,
      path,
      files,
      entry: files.find((file) => /^skill\.md$/i.test(file.path))!.path,
    });
  });
}

/** The agent's first request with tools, and what it sends back once the model has loaded `tides`. */
async function observe(
  real: RealAgent,
  catalog: Files,
  how: { window: number; descriptions: boolean },
  folder = 'project/.agents/skills/',
) {
  const calls = [real.load({ name: 'tides', path: 'tides' })];
  const server = await startModelServer(({ tools }) =>
    tools.length > 0 && calls.length > 0 ? { calls: calls.splice(0) } : { text: 'Done.' },
  );
  onTestFinished(server.close);
  const { args, files, env } = real.start({ url: server.url, ...how });
  for (const [path, text] of Object.entries(catalog)) files[folder + path] = text;
  await runIsolated([real.program, ...args], files, { env, folders: [ripgrepFolder()] });
  const [first, second] = server.requests.filter(({ tools }) => tools.length > 0);
  return { request: first, loaded: second.messages.findLast(({ role }) => role === 'tool')!.text };
}

const listedFiles = (text: string) =>
  /^\/skills\/tides\/$/m.test(text)
    ? treePaths(text.match(/^ {2}.*$/gm)!, / {2}/gy)
    : [...text.matchAll(/^- (.*)$/gm)].map(([, path]) => path);

const partsOf = (text: string) => ({
  body: text.includes(BODY),
  frontmatter: text.includes('name: tides\n'),
});

const occurrences = (text: string, part: string) => text.split(part).length - 1;

const USUAL = { window: 200_000, descriptions: false };

describe.each(Object.entries(AGENTS))('%s', { timeout: 300_000 }, (id, real: RealAgent) => {
  const profile = PROFILES[id];
  const settings = profile.namesOnly ? [USUAL, { ...USUAL, descriptions: true }] : [USUAL];
  const cases = Object.keys(CATALOGS).flatMap((catalog) => settings.map((how) => ({ catalog, ...how })));
  // Here not even the names fit.
  if (profile.limit) cases.push(...settings.map((how) => ({ catalog: 'large', ...how, window: 50_000 })));

  test('is the version that the profile names', async () => {
    const printed = await runIsolated([real.program, '--version'], {});
    expect(profile.checked).toEqual({ version: /\d+\.\d+\.\d+/.exec(printed)![0], ran: true });
  });

  test('twins, scopes and mirrored copies', async () => {
    const how = { ...USUAL, descriptions: true };
    const { request } = await observe(real, LAYOUT, how, '');
    const skills = Object.entries(LAYOUT).map(([path, text]) =>
      readSkill({
        path: dirname(path),
        entry: 'SKILL.md',
        files: [textFile('SKILL.md', text)],
        scope: path.startsWith('home/') ? 'personal' : 'project',
      }),
    );
    const { cards } = buildCatalog(agentWith(skills, { profile: id, ...how }));
    const theirs = real.cards(request).filter(({ description }) => `${description}/SKILL.md` in LAYOUT);
    const { byChance } = DISCOVERY[id];
    // A description is its skill's folder.
    const installed = (name) =>
      skills
        .filter((skill) => skill.name === name && isInstalled(DISCOVERY[id], skill))
        .map(({ path }) => path);
    expect(theirs.map(({ name, description }) => [name, description])).toEqual(
      cards.map(({ listedAs, description }) => [
        listedAs,
        byChance ? expect.toBeOneOf(installed(listedAs)) : description,
      ]),
    );
  });

  test.each(cases)(
    '$catalog catalog, window $window, descriptions set: $descriptions',
    async ({ catalog, ...how }) => {
      const { request, loaded } = await observe(real, CATALOGS[catalog], how);
      const skills = skillsIn(CATALOGS[catalog]);
      const { cards } = buildCatalog(agentWith(skills, { profile: id, ...how }));
      const seen = ({ name, description }) => ({ name, description });
      const theirs = real.cards(request);
      expect(cards.filter(({ text }) => text).map(seen)).toEqual(theirs.filter(({ own }) => !own).map(seen));

      const tides = skills.find(({ name }) => name === 'tides')!;
      const ours = loadEntry(profile, tides, { id: '', by: 'model' }).text;
      expect(partsOf(ours)).toEqual(partsOf(loaded));
      expect(partsOf(loaded).body).toBe(true);
      const files = real.files(loaded);
      // Past its limit OpenCode lists whichever files it meets first, so only their number can agree.
      if (id === 'opencode' && files.length === 10) expect(listedFiles(ours)).toHaveLength(10);
      else expect(listedFiles(ours).sort()).toEqual(files.sort());
      if (catalog !== 'small') return;

      const everything = [
        request.system,
        ...request.messages.map(({ text }) => text),
        JSON.stringify(request.tools),
      ];
      const described = how.descriptions || !profile.namesOnly;
      expect(occurrences(everything.join(), tides.description)).toBe(described ? 1 : 0);

      const { count } = await loadCounter();
      const sum = (texts: string[]) => texts.reduce((total, text) => total + count(text), 0);
      const builtIn = theirs.filter(({ own }) => own).map(({ text }) => text);
      const measured = {
        promptAndTools: sum(everything) - sum(theirs.map(({ text }) => text)),
        cards: sum(builtIn),
      };
      console.log(id, measured);
      expect(builtIn).toHaveLength(profile.own.skills);
      // Paths and the date are among them, so the figures are round.
      expect(Math.abs(measured.promptAndTools - profile.own.promptAndTools)).toBeLessThan(100);
      expect(Math.abs(measured.cards - profile.own[described ? 'cards' : 'cardsByName'])).toBeLessThan(25);
    },
  );
});
