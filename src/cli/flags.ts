// Reading flags and their values. Each reader throws a `Refusal` that says what it takes.
import { parseArgs, type ParseArgsConfig } from 'node:util';
import m from '#messages/command';
import { PROFILES, type ProfileId } from '../context/profiles';
import { list, sentences, series } from '../messages/format';
import { Refusal } from '../skills/import/source';

export const FLAG = { type: 'boolean' } as const;
export const VALUE = { type: 'string' } as const;
export const VALUES = { type: 'string', multiple: true } as const;

type Options = NonNullable<ParseArgsConfig['options']>;

/** What Node's strict mode refuses, which it says only in English, and an empty value. */
function faultIn(args: string[], options: Options): string | undefined {
  const { tokens, positionals } = parseArgs({ args, options, strict: false, tokens: true });
  for (const token of tokens) {
    if (token.kind !== 'option') continue;
    const { name, rawName: flag, value, inlineValue } = token;
    if (!Object.hasOwn(options, name)) return m.flags.unknown({ flag });
    if (options[name]?.type === 'boolean') {
      if (value !== undefined) return m.flags.takesNoValue({ flag });
    } else if (value === undefined || (!inlineValue && /^-./s.test(value)))
      return m.flags.needsValue({ flag });
    // An unset variable in a script must not switch a gate off.
    if (value === '') return m.flags.empty({ flag });
  }
  return positionals.length > 1 ? m.flags.onePath({ paths: list(positionals) }) : undefined;
}

export function parse<T extends Options>(
  args: string[],
  options: T,
): ReturnType<typeof parseArgs<{ options: T; allowPositionals: true }>> {
  const fault = faultIn(args, options);
  if (fault) throw new Refusal(sentences(fault, m.flags.seeHelp()));
  return parseArgs({ args, options, allowPositionals: true });
}

export const given = <T>(text: string | undefined, read: (text: string) => T): T | undefined =>
  text === undefined ? undefined : read(text);

export const PROFILE_IDS = Object.keys(PROFILES) as ProfileId[];

export function profileNamed(name: string): ProfileId {
  const key = (text: string): string => text.toLowerCase().replace(/[^a-z]/g, '');
  const id = PROFILE_IDS.find((id) => [id, PROFILES[id].name].map(key).includes(key(name)));
  if (!id) throw new Refusal(m.flags.profile({ name, known: series(PROFILE_IDS) }));
  return id;
}

export const tokensIn =
  (flag: string) =>
  (text: string): number => {
    const [, digits, unit = ''] =
      /^(\d+(?:\.\d+(?=[km]))?)([km]?)$/.exec(text.toLowerCase().replace(/[,_](?=\d{3})/g, '')) ?? [];
    const tokens = Math.round(Number(digits) * ({ k: 1e3, m: 1e6 }[unit] ?? 1));
    if (!(tokens > 0)) throw new Refusal(m.flags.tokens({ flag, text }));
    return tokens;
  };

export const wholeIn =
  (flag: string, least: number, most: number) =>
  (text: string): number => {
    if (!/^\d+$/.test(text) || Number(text) < least || Number(text) > most)
      throw new Refusal(m.flags.whole({ flag, least: String(least), most: String(most), text }));
    return Number(text);
  };

export const shareIn =
  (flag: string) =>
  (text: string): number => {
    const [, digits, percent] = /^(\d*\.?\d+)(%?)$/.exec(text) ?? [];
    const share = Number(percent ? `${digits}e-2` : digits);
    if (!(share <= 1)) throw new Refusal(m.flags.share({ flag, text }));
    return share;
  };

export const dollarsIn =
  (flag: string) =>
  (text: string): number => {
    const dollars = Number(/^\s*\$?(\d*\.?\d+)\s*$/.exec(text)?.[1]);
    if (Number.isNaN(dollars)) throw new Refusal(m.flags.dollars({ flag, text }));
    return dollars;
  };
