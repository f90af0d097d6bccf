// Our export, run by the real promptfoo against a loopback model, and read back.
import { resolve } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { outcomes, picker, PROMPTS, trialOn } from '../../src/experiments/outside/fixtures/trial';
import { promptfooFolder } from '../../src/experiments/outside/promptfoo/folder';
import { takeResults } from '../../src/experiments/outside/take-results';
import { fileText } from '../../src/skills/file-text';
import { runIsolated } from '../real-agents/sandbox';
import { startModelServer, type Answer, type SeenRequest } from '../support/model-server';

const INSTALLED = resolve('.cache/promptfoo/node_modules');
const KEY = 'sk-loopback-secret';
const QUIET = {
  PROMPTFOO_DISABLE_TELEMETRY: '1',
  PROMPTFOO_DISABLE_UPDATE: '1',
  PROMPTFOO_DISABLE_SHARING: '1',
  // Some prompts are meant to go wrong.
  PROMPTFOO_FAILED_TEST_EXIT_CODE: '0',
};
const timeout = 600_000;

async function serve(respond: (request: SeenRequest) => Answer) {
  const server = await startModelServer(respond, { key: KEY });
  onTestFinished(server.close);
  return server;
}

/** Exports what is open, runs one of its configs as the folder's README says, and reads the results. */
async function throughPromptfoo(handover, { args = '', results = 'results.json', env = {}, home = {} }) {
  const files = (await promptfooFolder(handover)).map((file) => [`project/${file.path}`, fileText(file)]);
  const text = await runIsolated(
    ['sh', '-c', `ln -s "$0" . && node_modules/.bin/promptfoo eval ${args} >&2 && cat ${results}`, INSTALLED],
    { ...Object.fromEntries(files), ...home },
    { env: { ...QUIET, ...env } },
  );
  expect(text).not.toContain(KEY);
  const taken = await takeResults(handover, [{ name: results, content: new Blob([text]) }]);
  return { ...taken, text };
}

const passedIn = (text: string) => JSON.parse(text).results.results.filter(({ success }) => success).length;
const expectedIn = (got) => got.flat(2).filter((outcome) => outcome.startsWith('expected')).length;

test.each(['compatible', 'openai', 'anthropic'])(
  '%s: the outcomes of our own runner',
  { timeout },
  async (provider) => {
    const server = await serve(picker);
    const { handover, live } = await trialOn(provider, server.url, { key: KEY, repeats: 2 });
    const env = { SKILLPEEL_ADDRESS: server.url, SKILLPEEL_KEY: KEY };
    const first = await throughPromptfoo(handover, { env });
    expect(first).toMatchObject({ answered: 24, unfinished: { length: 4 }, foreign: 0, unread: 0 });
    // Its own table agrees with ours, on the cells that have ended.
    expect(passedIn(first.text)).toBe(
      expectedIn(
        outcomes(handover.experiment, handover.store)
          .flat(2)
          .map((one) => one ?? ''),
      ),
    );
    const second = await throughPromptfoo(handover, {
      env,
      args: '-o results.jsonl',
      results: 'results.jsonl',
    });
    expect(second).toMatchObject({ answered: 4 });

    const bodies = () =>
      server.requests
        .splice(0)
        .map(({ body: { stream, stream_options, ...body } }) =>
          JSON.stringify(body).replace(/call_\d+/g, 'call'),
        )
        .sort();
    const sent = bodies();
    expect(outcomes(handover.experiment, handover.store)).toEqual((await live()).outcomes);
    expect(sent).toEqual(bodies());
  },
);

test('a refused request is a failure, and its key is not kept', { timeout }, async () => {
  const server = await serve(picker);
  const { handover } = await trialOn('compatible', server.url, { prompts: PROMPTS.slice(0, 1) });
  const { failed, text } = await throughPromptfoo(handover, {
    env: { SKILLPEEL_ADDRESS: server.url, SKILLPEEL_KEY: 'sk-wrong-key' },
  });
  expect([...failed.values()].map(({ kind }) => kind)).toEqual(['key', 'key']);
  expect(text).not.toContain('sk-wrong-key');
});

const AGENTS = {
  'claude-code': {
    load: (name: string) => ({ tool: 'Skill', input: { skill: name } }),
    setUp: (url: string) => ({
      env: {
        ANTHROPIC_BASE_URL: new URL(url).origin,
        ANTHROPIC_API_KEY: KEY,
        // For later models it sends system messages in mid-conversation, which the test server refuses.
        ANTHROPIC_MODEL: 'claude-sonnet-4-5',
        CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
      },
    }),
  },
  codex: {
    load: (name: string) => ({ tool: 'exec_command', input: { cmd: `cat .agents/skills/${name}/SKILL.md` } }),
    setUp: (url: string) => ({
      env: { OPENAI_API_KEY: KEY },
      home: {
        'home/.codex/config.toml': `model = "test-model"
model_provider = "test"
[model_providers.test]
name = "test"
base_url = "${url}"
env_key = "OPENAI_API_KEY"
wire_api = "responses"`,
      },
    }),
  },
};

test.each(Object.keys(AGENTS))(
  '%s gets each prompt as it was written, and its picks are read',
  { timeout },
  async (name) => {
    const { load, setUp } = AGENTS[name];
    const prompts = PROMPTS.filter((_, at) => [0, 2, 3, 6].includes(at));
    const server = await serve((request) => {
      const prompt = prompts.find(({ text }) => request.text.includes(text.trim()))?.text ?? '';
      const hasLoaded = request.messages.some(({ role }) => role === 'tool');
      const skill = picker({ ...request, prompt }).calls?.[0].input.name;
      return skill && !hasLoaded ? { calls: [load(skill)] } : { text: 'Done.' };
    });
    const { handover } = await trialOn('compatible', server.url, { prompts });
    const { experiment, agents, text } = await throughPromptfoo(handover, {
      ...{ args: `-c ${name}.yaml -j 2`, results: `${name}-results.json` },
      ...setUp(server.url),
    });
    const got = outcomes(experiment, handover.store, agents[0]);
    for (const { text } of prompts)
      expect(server.requests.some((request) => request.text.includes(text.trim()))).toBe(true);
    expect(got.map((variants) => variants.flat())).toEqual([
      ['expected polish', 'expected polish'],
      ['expected chart', 'missed'],
      ['missed', 'missed'],
      ['wrong chart', 'expected'],
    ]);
    expect(passedIn(text)).toBe(expectedIn(got));
  },
);
