import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { request, type IncomingMessage, type RequestOptions } from 'node:http';
import { buffer, text } from 'node:stream/consumers';
import { unzipSync } from 'fflate';
import stringWidth from 'string-width';
import { toFragment } from '../src/workspace/formats/link';
import { writeWorkspace } from '../src/workspace/formats/write';
import { barTokens, expect, skillRow, test } from './support/app';
import { skillMd, writeFolder } from './support/drop';
import { fullWorkspace } from './support/full-workspace';
import { startModelServer, type Answer } from './support/model-server';
import { choose } from './support/run';

const BIN: string = JSON.parse(readFileSync('package.json', 'utf8')).bin.skillpeel;
const CASES = 'src/skills/fixtures/cases';

// Whatever the language of this machine.
process.env.SKILLPEEL_LANG = 'en';

const skillpeel = (...args: string[]) => spawnSync('node', [BIN, ...args], { encoding: 'utf8' });

test('report prints for a terminal and for CI', () => {
  const json = skillpeel('report', `${CASES}/packaged.skill`, '--json', '--strict', '--window', '100k');
  expect(json.status).toBe(0);
  expect(JSON.parse(json.stdout)).toMatchObject({
    version: 1,
    tokenizer: 'o200k_base',
    skills: [
      {
        path: 'demo/SKILL.md',
        listed: true,
        tokens: { body: 9 },
        files: [{ path: 'assets/a.png', tokens: null }],
      },
    ],
    catalog: { budget: 2000 },
  });

  const plain = ['report', `${CASES}/plain`, '--profile', 'claude-code', '--fail-on-cut'];
  expect(skillpeel(...plain, '--max-catalog', '1k').status).toBe(0);
  expect(skillpeel(...plain, '--max-catalog', '10').status).toBe(1);
  expect(skillpeel(...plain, '--window', '100')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('cuts or drops these cards: demo'),
  });

  expect(skillpeel('report', `${CASES}/unclosed`).status).toBe(0);
  expect(skillpeel('report', `${CASES}/unclosed`, '--strict')).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('demo/SKILL.md:1  error  unclosed-frontmatter'),
  });
  expect(skillpeel('report', `${CASES}/cut-short.zip`)).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringMatching(/^skillpeel: cut-short.zip is cut short/),
  });
});

test('serves the app with a folder opened, and nothing outside its skills', async ({ page }, {
  outputDir,
}) => {
  writeFolder(outputDir, {
    'private.txt': 'Private',
    'kit/notes.txt': 'Private',
    'kit/letters/SKILL.md': skillMd('letters'),
  });
  symlinkSync(`${outputDir}/private.txt`, `${outputDir}/kit/letters/linked.txt`);
  const server = spawn('node', [BIN, `${outputDir}/kit`, '--port', '0', '--no-open', '--lang', 'zh']);
  try {
    const [url] = /http:\/\/127\.0\.0\.1:\d+\/\?lang=zh-CN/.exec(String(await once(server.stdout, 'data')))!;
    const ask = async (options: RequestOptions) =>
      (await once(request(url, options).end(), 'response'))[0] as IncomingMessage;

    expect(Object.keys(unzipSync(await buffer(await ask({ path: '/folder.zip' }))))).toEqual([
      'kit/letters/SKILL.md',
    ]);
    for (const path of ['/../package.json', '/%2e%2e/package.json', '/notes.txt'])
      expect((await ask({ path })).statusCode).toBe(404);
    expect((await ask({ path: '/folder.zip', headers: { host: 'other.test' } })).statusCode).toBe(403);
    expect((await ask({ path: '/folder.zip', method: 'PUT' })).statusCode).toBe(405);
    expect(skillpeel('--port', new URL(url).port, '--no-open')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('in use'),
    });

    await page.goto(url);
    await expect(page.getByTestId('tab-trials')).toHaveText('触发测试');
    await expect(skillRow(page, 'letters')).toBeVisible();
    await expect(page.getByTestId('skill-row')).toHaveCount(1);
    expect(await barTokens(page)).toBeGreaterThan(0);

    writeFolder(outputDir, { 'kit/photos/SKILL.md': skillMd('photos') });
    await page.reload();
    await expect(skillRow(page, 'photos')).toBeVisible();
    await expect(page.getByTestId('skill-row')).toHaveCount(2);

    await skillRow(page, 'letters').getByRole('button', { name: 'letters 的更多操作' }).click();
    await choose(page, '删除技能');
    writeFolder(outputDir, { 'kit/maps/SKILL.md': skillMd('maps') });
    await page.reload();
    await expect(skillRow(page, 'maps')).toBeVisible();
    await expect(skillRow(page, 'letters')).toBeHidden();
    writeFolder(outputDir, { 'kit/letters/SKILL.md': skillMd('letters', 'Changed on disk.') });
    await page.reload();
    await expect(skillRow(page, 'letters')).toBeVisible();

    const demo = writeWorkspace({ ...(await fullWorkspace()), lessons: [] }, 'demo');
    await page.goto(`${url}#${await toFragment(demo)}`);
    await page.getByTestId('look-inside').click();
    await expect(skillRow(page, 'minutes')).toBeVisible();
    await page.reload();
    await expect(skillRow(page, 'minutes')).toBeVisible();
    await page.goto(url);
    await expect(skillRow(page, 'photos')).toBeVisible();
  } finally {
    server.kill();
  }
});

const TOPICS = {
  letters: ['envelope', 'stamp', 'postcard', 'mailbox'],
  photos: ['camera', 'album', 'portrait', 'snapshot'],
  plants: ['fern', 'cactus', 'compost', 'orchid'],
};
const MARKUP = '<img src=x> & @team `a|b`';
const described = (words: string[]) =>
  `Sorts things. Use for a ${words.join(', ')}. It was written one rainy winter, and has been revised often since then.`;

/** A repository with its skills in a subfolder. */
function repository(folder: string) {
  for (const [name, words] of Object.entries(TOPICS)) {
    const prompts = words.map((word) => ({ query: `My ${word} ${MARKUP}`, should_trigger: true }));
    writeFolder(`${folder}/repo/kit/${name}`, {
      'SKILL.md': skillMd(name, described(words)),
      'evals/trigger_cases.json': JSON.stringify(prompts),
    });
  }
  const kit = `${folder}/repo/kit`;
  const settings = ['user.name=Test', 'user.email=test@example.com', 'commit.gpgsign=false'];
  const git = (...args: string[]) =>
    String(
      execFileSync('git', ['-C', kit, ...settings.flatMap((one) => ['-c', one]), ...args], { stdio: 'pipe' }),
    );
  for (const args of [
    ['init', '..'],
    ['add', '-A'],
    ['commit', '-m', 'First'],
  ])
    git(...args);
  const breakPlants = () =>
    writeFolder(kit, { 'plants/SKILL.md': skillMd('plants', described(TOPICS.photos)) });
  return { kit, git, breakPlants };
}

test('trials guards picks against a git revision, in every format', async ({ page, site }, { outputDir }) => {
  const { kit, git, breakPlants } = repository(outputDir);
  const trials = (...args: string[]) => skillpeel('trials', kit, ...args);
  expect(trials('--against', 'HEAD', '--min-accuracy', '100%').status).toBe(0);
  expect(trials('--max-catalog', '50').status).toBe(1);
  expect(trials('--junit', `${kit}/out.xml`)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('never written'),
  });

  breakPlants();
  expect(trials('--against', 'HEAD')).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/plants lost 4 prompts.*\n.*plants → no skill: “My fern/),
  });
  const files = ['markdown', 'junit', 'workspace'].flatMap((format) => [
    `--${format}`,
    `${outputDir}/${format}.json`,
  ]);
  const result = JSON.parse(trials('--against', 'HEAD', '--json', ...files).stdout);
  expect(result).toMatchObject({
    version: 1,
    picker: 'keywords',
    accuracy: 4 / 12,
    skills: [{ name: 'letters', lost: 0 }, { name: 'photos' }, { name: 'plants', lost: 4, taken: 0 }],
    against: { verdict: 'worse', gained: 0, lost: 8 },
    requests: { sent: 0, reused: 0 },
  });
  expect(result.prompts[0]).toMatchObject({
    text: `My envelope ${MARKUP}`,
    expected: 'letters',
    passed: 1,
    answered: 1,
  });
  expect(git('status', '--porcelain')).toBe(' M kit/plants/SKILL.md\n');

  const written = (format: string) => readFileSync(`${outputDir}/${format}.json`, 'utf8');
  expect(written('markdown')).toContain(`\`\` My fern ${MARKUP} \`\``);
  await page.goto(site);
  const failure = await page.evaluate(
    (xml) =>
      new DOMParser().parseFromString(xml, 'text/xml').querySelector('[name=plants] failure')?.textContent,
    written('junit'),
  );
  expect(failure).toContain(`My fern ${MARKUP}`);

  await page.getByTestId('import-file').setInputFiles(`${outputDir}/workspace.json`);
  await expect(skillRow(page, 'plants')).toBeVisible();
  await page.getByTestId('tab-trials').click();
  await page.getByRole('button', { name: 'History' }).click();
  await page.getByText('Who takes whose prompts').click();
  await expect(page.getByTestId('trial-verdict')).toHaveAttribute('data-verdict', 'a');
});

test('speaks the language of its flag, its variable or the system, and programs read the same', () => {
  const { outputDir } = test.info();
  const { kit, breakPlants } = repository(outputDir);
  const inChina = (args: string[], SKILLPEEL_LANG = '') =>
    spawnSync('node', [BIN, ...args], {
      encoding: 'utf8',
      env: { ...process.env, LC_ALL: 'zh_TW.UTF-8', SKILLPEEL_LANG },
    });
  expect(inChina(['--help']).stdout).toMatch(/^用法/);
  expect(inChina(['--help'], 'en').stdout).toMatch(/^Usage/);
  expect(inChina(['--help', '--lang=zh-CN'], 'en').stdout).toMatch(/^用法/);
  expect(inChina(['--help', '--lang', 'tlh'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('不支持语言“tlh”'),
  });
  expect(inChina(['shorten', kit]).stdout).toBe(skillpeel('shorten', kit).stdout);
  const json = ['report', `${CASES}/unclosed`, '--json'];
  expect(inChina(json, 'zh-CN').stdout).toBe(skillpeel(...json).stdout);

  writeFolder(kit, { '周报/SKILL.md': skillMd('周报') });
  const [table = ''] = inChina(['report', kit]).stdout.split('\n\n');
  expect(table).toMatch(/^技能 +1 名片[^]*\n周报 /);
  expect(new Set(table.split('\n').map((line) => stringWidth(line))).size).toBe(1);

  breakPlants();
  const files = ['--markdown', `${outputDir}/out.md`, '--junit', `${outputDir}/out.xml`];
  const gate = ['trials', kit, '--against', 'HEAD', ...files];
  const caseNames = () => readFileSync(`${outputDir}/out.xml`, 'utf8').match(/<test.*?>/g);
  expect(inChina(gate)).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('plants 比原来少选对 4 条提示词'),
  });
  expect(readFileSync(`${outputDir}/out.md`, 'utf8')).toMatch(/^## ❌ 技能触发：门禁未通过/);
  const names = caseNames();
  expect([skillpeel(...gate).status, caseNames()]).toEqual([1, names]);
});

test('trials on a model pays once for each answer, through a cap, an interruption and damage', async () => {
  const { outputDir } = test.info();
  const { kit, breakPlants } = repository(outputDir);
  let instead: ((serial: number) => Answer | undefined) | undefined;
  const server = await startModelServer(
    ({ prompt, text }) => {
      const [name] = Object.entries(TOPICS).find(([, words]) => words.some((word) => prompt.includes(word)))!;
      const isListed = text.includes(TOPICS[name as keyof typeof TOPICS].join(', '));
      const answer = isListed ? { calls: [{ tool: 'load_skill', input: { name } }] } : { text: 'No idea.' };
      return instead?.(server.requests.length) ?? answer;
    },
    { key: 'right-key' },
  );
  const cache = `${outputDir}/cache`;
  let running: ReturnType<typeof spawn>;
  async function trials(args: string[] = [], key = 'right-key') {
    const model = ['--address', server.url, '--model', 'picker', '--cache', cache];
    running = spawn('node', [BIN, 'trials', kit, '--against', 'HEAD', '--json', ...model, ...args], {
      env: { ...process.env, SKILLPEEL_KEY: key },
    });
    const [out, said, [status]] = await Promise.all([
      text(running.stdout!),
      text(running.stderr!),
      once(running, 'close'),
    ]);
    expect(out + said).not.toContain(key);
    return { status, said, ...JSON.parse(out) };
  }

  try {
    expect(await trials(['--dry-run', '--price', '1,2'])).toMatchObject({
      status: 0,
      said: expect.stringMatching(
        /To send: 36 requests, about .* tokens, about \$0\.01\d\. .*It stops at \$1\.00/,
      ),
    });
    expect(await trials([], 'wrong-key')).toMatchObject({
      status: 3,
      against: { verdict: 'no-data' },
      requests: { sent: 1, reused: 0, failure: { kind: 'key' } },
    });
    expect(await trials(['--max-tokens', '2000'])).toMatchObject({ status: 3, requests: { halt: 'cap' } });
    instead = (serial) => void (serial === 15 && running.kill('SIGINT'));
    expect(await trials()).toMatchObject({ status: 3, requests: { halt: 'stopped' } });
    expect(await trials()).toMatchObject({ status: 0, picker: 'model', accuracy: 1 });
    expect(server.requests).toHaveLength(36);

    const [folder] = readdirSync(cache);
    const cell = readdirSync(`${cache}/${folder}`).find((name) => name.endsWith('-0.json'));
    writeFileSync(`${cache}/${folder}/${cell}`, '{"id":');
    expect(await trials()).toMatchObject({
      said: expect.stringContaining('1 damaged answer'),
      requests: { sent: 1 },
    });

    breakPlants();
    instead = () => ({ status: 400 });
    expect(await trials()).toMatchObject({
      status: 3,
      accuracy: null,
      requests: { failure: { kind: 'bad-request' } },
    });
    instead = undefined;
    expect(await trials()).toMatchObject({
      status: 1,
      against: { verdict: 'worse', lost: 4 },
      requests: { sent: 36, reused: 36 },
    });
    expect((await trials()).requests).toMatchObject({ sent: 0, reused: 72 });
  } finally {
    server.close();
  }
});

test('trials refuses an output before it runs, and names a skill that left with its prompts', () => {
  const { outputDir } = test.info();
  const { kit } = repository(outputDir);
  const prompts = `${outputDir}/prompts.md`;
  writeFileSync(prompts, '## plants\n- My fern');
  symlinkSync(`${kit}/new.xml`, `${outputDir}/link.xml`);
  for (const [flag, path, cause] of [
    ['--junit', `${prompts}/reports/out.xml`, 'a file of that name is in the way'],
    ['--junit', `${outputDir}/link.xml`, 'never written'],
    ['--cache', `${kit}/.cache`, 'never written'],
    ['--markdown', prompts, 'would overwrite that of --prompts'],
  ] as const)
    expect(skillpeel('trials', kit, '--prompts', prompts, '--dry-run', flag, path)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(cause),
    });

  rmSync(`${kit}/plants`, { recursive: true });
  expect(skillpeel('trials', kit, '--against', 'HEAD').stdout).toMatch(/Deleted or renamed.*: plants\./s);
});

test('trials counts the labels that a layout gave, and writes them in a form that needs no reading', () => {
  const { outputDir } = test.info();
  const { kit } = repository(outputDir);
  const [prose, exact] = [`${outputDir}/prompts.md`, `${outputDir}/cases.json`];
  writeFileSync(
    prose,
    '# plants\n## Should not trigger\n- A power plant\n## Should trigger\n- My fern\n- My ivy',
  );
  const run = (...flags: string[]) => JSON.parse(skillpeel('trials', kit, '--json', ...flags).stdout);

  const first = run('--prompts', prose, '--as-read', exact);
  expect(first.notes).toEqual([expect.stringMatching(/prompts\.md.*2 × plants, 1 × not plants.*--as-read/)]);
  expect(run('--prompts', exact)).toMatchObject({ prompts: first.prompts, notes: [] });

  const early = `${outputDir}/early.json`;
  expect(skillpeel('trials', kit, '--prompts', prose, '--dry-run', '--as-read', early).stderr).toContain(
    '2 × plants',
  );
  expect(run('--prompts', early).prompts).toEqual(first.prompts);
});

test('shorten has a model rewrite, and pays for that once', async () => {
  const { outputDir } = test.info();
  const { kit } = repository(outputDir);
  const server = await startModelServer(({ prompt }) => ({
    text: prompt.includes('plants: Sorts') ? '<description>Cares for plants.</description>' : 'No.',
  }));
  const model = ['--address', server.url, '--model', 'writer', '--cache', `${outputDir}/cache`];
  async function shorten(...args: string[]) {
    const { stdout } = spawn('node', [BIN, 'shorten', kit, '--rewrite', '--json', ...model, ...args]);
    return JSON.parse(await text(stdout));
  }
  try {
    expect((await shorten('--dry-run')).rewriting).toMatchObject({ sent: 0, forecast: { requests: 3 } });
    expect(server.requests).toHaveLength(0);
    const { patch, notes, rewriting, requests } = await shorten();
    expect([rewriting.sent, requests.sent]).toEqual([3, server.requests.length - 3]);
    expect(patch).toContain('+description: Cares for plants.');
    expect(notes).toContain('writer wrote nothing shorter for: letters, photos.');
    const paid = server.requests.length;
    expect([(await shorten()).patch, server.requests.length]).toEqual([patch, paid]);
  } finally {
    server.close();
  }
});

test('shorten prints a patch that changes descriptions only', () => {
  const { outputDir } = test.info();
  const { kit, git } = repository(outputDir);
  const { status, stdout, stderr } = skillpeel('shorten', kit);
  expect([status, git('status', '--porcelain')]).toEqual([0, '']);
  expect(stderr).toContain('Have a model confirm it');
  execFileSync('git', ['apply'], { cwd: kit, input: stdout });
  const changed = git('diff', '--unified=0').match(/^\+(?!\+).*/gm);
  expect(changed).toEqual(Array(3).fill(expect.stringMatching(/^\+description: Sorts things\./)));

  git('checkout', '.');
  const { shortened, against } = JSON.parse(skillpeel('shorten', kit, '--skill', 'photos', '--json').stdout);
  expect(shortened).toMatchObject([{ name: 'photos', path: 'photos/SKILL.md' }]);
  expect(against.tokens).toBeLessThan(0);

  writeFileSync(`${kit}/photos/SKILL.md`, '\nThe café\x92s crème', { flag: 'a', encoding: 'latin1' });
  expect(skillpeel('shorten', kit).stderr).toMatch(/photos.SKILL\.md was read as WINDOWS-1252.*broken byte/);
  git('checkout', '.');

  writeFolder(kit, { 'notes/SKILL.md': skillMd('notes', 'Takes notes. '.repeat(60)) });
  expect(skillpeel('shorten', kit, '--against', 'HEAD').stderr).toMatch(/the catalog by [1-9]\d?%/);
  expect(skillpeel('shorten', kit, '--skill', 'notes', '--max-catalog', '10')).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/--max-catalog allows 10[^]*Nothing was shortened/),
  });
});
