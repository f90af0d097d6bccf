// How to point each real agent at the test server, and how to read what it sends.
import { existsSync, readdirSync } from 'node:fs';
import { resolve } from 'node:path';
import type { SeenRequest } from '../support/model-server';
import type { Call } from '../support/model-server/protocol';
import type { Files } from './sandbox';

const installed = (path: string) => resolve('.cache/agents/node_modules', path);

export interface RealAgent {
  program: string;
  start(how: { url: string; window: number; descriptions: boolean }): {
    args: string[];
    files: Files;
    env?: Record<string, string>;
  };
  /** Every card in a request, its own among them. */
  cards(request: SeenRequest): { name: string; description: string; text: string; own: boolean }[];
  load(skill: { name: string; path: string }): Call;
  /** The paths that the result of a load lists. */
  files(result: string): string[];
}

/** OpenCode lists a skill's files with ripgrep, which it cannot download here. Codex's package has one. */
export function ripgrepFolder() {
  const vendor = installed(`@openai/codex-linux-${process.arch}/vendor`);
  const folder = `${vendor}/${readdirSync(vendor)[0]}/codex-path`;
  if (!existsSync(`${folder}/rg`)) throw new Error(`There is no ripgrep in ${folder}.`);
  return folder;
}

const XML_CARD =
  /<skill>\s*<name>(.*?)<\/name>\s*<description>(.*?)<\/description>\s*<location>(.*?)<\/location>\s*<\/skill>/gs;

const xmlCards: RealAgent['cards'] = ({ system }) =>
  [...system.matchAll(XML_CARD)].map(([text, name, description, location]) => ({
    name,
    // A block scalar keeps its last line end there, and not here.
    description: description.trim(),
    text,
    own: !location.includes('/project/'),
  }));

/** The paths of the files in an indented tree, of either drawing. */
export function treePaths(lines: string[], indent: RegExp) {
  const folders: string[] = [];
  return lines.flatMap((line) => {
    const depth = line.match(indent)?.length ?? 0;
    const name = line.replace(indent, '');
    if (depth === 0 || name === '...') return [];
    folders.splice(depth - 1, Infinity, name);
    return folders.join('');
  });
}

export const AGENTS = {
  codex: {
    program: installed('.bin/codex'),
    start: ({ url, window, descriptions }) => ({
      args: [
        'exec',
        '--skip-git-repo-check',
        ...(descriptions ? ['-c', 'features.omit_skill_descriptions=false'] : []),
        'Hello.',
      ],
      files: {
        'home/.codex/config.toml': `model = "test-model"
model_provider = "test"
model_context_window = ${window}
[model_providers.test]
name = "test"
base_url = "${url}"
wire_api = "responses"`,
      },
    }),
    cards({ system }) {
      const ownRoot = /`(r\d+)` = `.*\/\.system`/.exec(system)![1];
      return [...system.matchAll(/^- (.+?): (?:(.*) )?\(file: (r\d+)\/.*\)$/gm)].map(
        ([text, name, description = '', root]) => ({ name, description, text, own: root === ownRoot }),
      );
    },
    load: ({ path }) => ({ tool: 'exec_command', input: { cmd: `cat .agents/skills/${path}/SKILL.md` } }),
    files: () => [],
  },
  'gemini-cli': {
    program: installed('.bin/gemini'),
    start: ({ url }) => ({
      args: ['-m', 'gemini-3-pro-preview', '--allowed-tools', 'activate_skill', '-p', 'Hello.'],
      files: {
        'home/.gemini/settings.json': JSON.stringify({
          security: { auth: { selectedType: 'gemini-api-key' }, folderTrust: { enabled: false } },
          privacy: { usageStatisticsEnabled: false },
        }),
      },
      // It lists skills as its file lookups finish. With one thread for those, the order is the same every time.
      env: {
        GOOGLE_GEMINI_BASE_URL: new URL(url).origin,
        GEMINI_API_KEY: 'not-a-key',
        UV_THREADPOOL_SIZE: '1',
      },
    }),
    cards: xmlCards,
    load: ({ name }) => ({ tool: 'activate_skill', input: { name } }),
    files: (result) => treePaths(result.match(/^.*[├└].*$/gm) ?? [], /[├└]───|[│ ] {3}/gy),
  },
  opencode: {
    program: installed(`opencode-linux-${process.arch}/bin/opencode`),
    start: ({ url }) => ({
      args: ['run', 'Hello.'],
      files: {
        'project/opencode.json': JSON.stringify({
          model: 'test/test-model',
          provider: {
            test: {
              npm: '@ai-sdk/openai-compatible',
              options: { baseURL: url },
              models: { 'test-model': {} },
            },
          },
        }),
      },
      env: {
        OPENCODE_DISABLE_MODELS_FETCH: '1',
        OPENCODE_DISABLE_AUTOUPDATE: '1',
        OPENCODE_DISABLE_DEFAULT_PLUGINS: '1',
      },
    }),
    cards: xmlCards,
    load: ({ name }) => ({ tool: 'skill', input: { name } }),
    files: (result) =>
      [...result.matchAll(/<file>.*?\/skills\/[^/]+\/(.*?)<\/file>/g)].map(([, path]) => path),
  },
} satisfies Record<string, RealAgent>;
