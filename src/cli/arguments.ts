import m from '#messages/command';
import type { ProfileId } from '../context/profiles';
import { DEFAULT_WINDOW } from '../context/settings';
import { series } from '../messages/format';
import { LANGUAGES } from '../messages/languages';
import { PRESETS } from '../models/presets';
import { Refusal } from '../skills/import/source';
import { FLAG, given, parse, PROFILE_IDS, profileNamed, tokensIn, VALUE, wholeIn } from './flags';
import { trialsOptions, type TrialsOptions } from './trials/options';

export interface ReportCommand {
  type: 'report';
  path: string;
  json: boolean;
  strict: boolean;
  failOnCut: boolean;
  maxCatalog?: number;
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

export type Command =
  | ReportCommand
  | ServeCommand
  | ({ type: 'trials' | 'shorten' } & TrialsOptions)
  | { type: 'help' | 'version' };

export const help = (): string =>
  m.help({
    profiles: series(PROFILE_IDS),
    providers: series(PRESETS.map(({ id }) => id)),
    languages: series(Object.keys(LANGUAGES)),
  });

function reportCommand(args: string[]): ReportCommand {
  const { values, positionals } = parse(args, {
    json: FLAG,
    strict: FLAG,
    'fail-on-cut': FLAG,
    'max-catalog': VALUE,
    profile: VALUE,
    window: VALUE,
    descriptions: FLAG,
  });
  const { json = false, strict = false, descriptions = false, profile = 'standard' } = values;
  const [path] = positionals;
  if (!path) throw new Refusal(m.flags.needsPath({ command: 'report' }));
  return {
    type: 'report',
    path,
    json,
    strict,
    failOnCut: values['fail-on-cut'] ?? false,
    maxCatalog: given(values['max-catalog'], tokensIn('--max-catalog')),
    profile: profileNamed(profile),
    window: given(values.window, tokensIn('--window')) ?? DEFAULT_WINDOW,
    descriptions,
  };
}

function serveCommand(args: string[]): ServeCommand {
  const { values, positionals } = parse(args, { port: VALUE, 'no-open': FLAG });
  const port = given(values.port, wholeIn('--port', 0, 65_535));
  return { type: 'serve', path: positionals[0], port, open: !values['no-open'] };
}

/** Alone, or with the app's options, `trials` and `shorten` are the names of folders, as any other word is. */
const onlyServes = (args: string[]): boolean =>
  args.every((arg, at) => /^--(?:no-open|port(?:=.*)?|)$/.test(arg) || args[at - 1] === '--port');

export function commandOf(args: string[]): Command {
  if (args.includes('--help') || args.includes('-h')) return { type: 'help' };
  if (args.includes('--version') || args.includes('-v')) return { type: 'version' };
  const [type, ...rest] = args;
  if (type === 'report') return reportCommand(rest);
  if ((type === 'trials' || type === 'shorten') && !onlyServes(rest))
    return { type, ...trialsOptions(type, rest) };
  return serveCommand(args);
}
