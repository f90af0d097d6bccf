// Reading flags and their values. Each reader throws a `Refusal` that says what it takes.
import { parseArgs, type ParseArgsConfig } from 'node:util';
import { PROFILES, type ProfileId } from '../context/profiles';
import { Refusal } from '../skills/import/source';

export const FLAG = { type: 'boolean' } as const;
export const VALUE = { type: 'string' } as const;
export const VALUES = { type: 'string', multiple: true } as const;

export function parse<T extends ParseArgsConfig['options']>(
  args: string[],
  options: T,
): ReturnType<typeof parseArgs<{ options: T; allowPositionals: true }>> {
  try {
    const parsed = parseArgs({ args, options, allowPositionals: true });
    if (parsed.positionals.length > 1)
      throw new Error(`Give one PATH, not ${parsed.positionals.join(' and ')}`);
    // An unset variable in a script must not switch a gate off.
    const empty = Object.entries(parsed.values).find(([, value]) => [value].flat().includes(''));
    if (empty) throw new Error(`--${empty[0]} was given an empty value`);
    return parsed;
  } catch (cause) {
    const [sentence] = (cause as Error).message.split(/\.\s/);
    throw new Refusal(`${sentence}. See skillpeel --help.`, { cause });
  }
}

export const given = <T>(text: string | undefined, read: (text: string) => T): T | undefined =>
  text === undefined ? undefined : read(text);

export const PROFILE_IDS = Object.keys(PROFILES) as ProfileId[];

export function profileNamed(name: string): ProfileId {
  const key = (text: string): string => text.toLowerCase().replace(/[^a-z]/g, '');
  const id = PROFILE_IDS.find((id) => [id, PROFILES[id].name].map(key).includes(key(name)));
  if (!id) throw new Refusal(`There is no profile "${name}". Choose from: ${PROFILE_IDS.join(', ')}.`);
  return id;
}

export const tokensIn =
  (flag: string) =>
  (text: string): number => {
    const [, digits, unit = ''] =
      /^(\d+(?:\.\d+(?=[km]))?)([km]?)$/.exec(text.toLowerCase().replace(/[,_](?=\d{3})/g, '')) ?? [];
    const tokens = Math.round(Number(digits) * ({ k: 1e3, m: 1e6 }[unit] ?? 1));
    if (!(tokens > 0))
      throw new Refusal(`${flag} takes a number of tokens, such as 32000 or 200k, not "${text}".`);
    return tokens;
  };

export const wholeIn =
  (flag: string, least: number, most: number) =>
  (text: string): number => {
    if (!/^\d+$/.test(text) || Number(text) < least || Number(text) > most)
      throw new Refusal(`${flag} takes a number from ${least} to ${most}, not "${text}".`);
    return Number(text);
  };

export const shareIn =
  (flag: string) =>
  (text: string): number => {
    const [, digits, percent] = /^(\d*\.?\d+)(%?)$/.exec(text) ?? [];
    const share = Number(percent ? `${digits}e-2` : digits);
    if (!(share <= 1)) throw new Refusal(`${flag} takes a share, such as 0.8 or 80%, not "${text}".`);
    return share;
  };

export const dollarsIn =
  (flag: string) =>
  (text: string): number => {
    const dollars = Number(/^\s*\$?(\d*\.?\d+)\s*$/.exec(text)?.[1]);
    if (Number.isNaN(dollars))
      throw new Refusal(`${flag} takes US dollars, such as 2 or 0.25, not "${text}".`);
    return dollars;
  };
