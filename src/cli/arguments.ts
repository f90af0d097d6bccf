import { parseArgs, type ParseArgsConfig } from 'node:util';
import { PROFILES, type ProfileId } from '../context/profiles';
import { DEFAULT_WINDOW } from '../context/settings';
import { Refusal } from '../skills/import/source';

export interface ReportCommand {
  type: 'report';
  path: string;
  json: boolean;
  strict: boolean;
  profile: ProfileId;
  window: number;
  descriptions: boolean;
}

export interface ServeCommand {
  type: 'serve';
  path?: string;
  port?: number;
  open: boolean;
}

export type Command = ReportCommand | ServeCommand | { type: 'help' | 'version' };

const PROFILE_IDS = Object.keys(PROFILES) as ProfileId[];

export const HELP = `Usage
  skillpeel [PATH]        Open the app, with the skills in PATH
  skillpeel report PATH   Print their layers, budget and findings

PATH is a folder, a SKILL.md, a .zip or a .skill. Nothing in it is ever changed.

Options for the app
  --port N         Listen on this port of 127.0.0.1
  --no-open        Do not open a browser

Options for report
  --json           Print JSON
  --strict         Exit with 1 if there is an error
  --profile NAME   ${PROFILE_IDS.join(', ')}
  --window N       The context window in tokens, such as 32000, 200k or 1m
  --descriptions   List descriptions under codex, which sends only names by default

  -h, --help       Print this
  -v, --version    Print the version
`;

const FLAG = { type: 'boolean' } as const;
const VALUE = { type: 'string' } as const;

function parse<T extends ParseArgsConfig['options']>(
  args: string[],
  options: T,
): ReturnType<typeof parseArgs<{ options: T; allowPositionals: true }>> {
  try {
    const parsed = parseArgs({ args, options, allowPositionals: true });
    if (parsed.positionals.length > 1)
      throw new Error(`Give one PATH, not ${parsed.positionals.join(' and ')}`);
    return parsed;
  } catch (cause) {
    const [sentence] = (cause as Error).message.split(/\.\s/);
    throw new Refusal(`${sentence}. See skillpeel --help.`, { cause });
  }
}

function profileNamed(name: string): ProfileId {
  const key = (text: string): string => text.toLowerCase().replace(/[^a-z]/g, '');
  const id = PROFILE_IDS.find((id) => [id, PROFILES[id].name].map(key).includes(key(name)));
  if (!id) throw new Refusal(`There is no profile "${name}". Choose from: ${PROFILE_IDS.join(', ')}.`);
  return id;
}

function windowOf(text: string): number {
  const [, digits, unit = ''] =
    /^(\d+(?:\.\d+(?=[km]))?)([km]?)$/.exec(text.toLowerCase().replace(/[,_](?=\d{3})/g, '')) ?? [];
  const tokens = Math.round(Number(digits) * ({ k: 1e3, m: 1e6 }[unit] ?? 1));
  if (!(tokens > 0))
    throw new Refusal(`--window takes a number of tokens, such as 32000 or 200k, not "${text}".`);
  return tokens;
}

function portOf(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65_535)
    throw new Refusal(`--port takes a number from 0 to 65535, not "${text}".`);
  return Number(text);
}

export function commandOf(args: string[]): Command {
  if (args.includes('--help') || args.includes('-h')) return { type: 'help' };
  if (args.includes('--version') || args.includes('-v')) return { type: 'version' };
  if (args[0] !== 'report') {
    const { values, positionals } = parse(args, { port: VALUE, 'no-open': FLAG });
    const port = values.port === undefined ? undefined : portOf(values.port);
    return { type: 'serve', path: positionals[0], port, open: !values['no-open'] };
  }

  const { values, positionals } = parse(args.slice(1), {
    json: FLAG,
    strict: FLAG,
    profile: VALUE,
    window: VALUE,
    descriptions: FLAG,
  });
  const { json = false, strict = false, profile = 'standard', window = `${DEFAULT_WINDOW}` } = values;
  const [path] = positionals;
  if (!path) throw new Refusal('report needs a PATH. For this folder: skillpeel report .');
  return {
    type: 'report',
    path,
    json,
    strict,
    profile: profileNamed(profile),
    window: windowOf(window),
    descriptions: values.descriptions ?? false,
  };
}
