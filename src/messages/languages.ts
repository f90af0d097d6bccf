/** Each has a folder of catalogs beside this file, and is named here in its own words. The first is the default. */
export const LANGUAGES = { en: 'English', 'zh-CN': '简体中文' };

export type Language = keyof typeof LANGUAGES;

export interface Locale {
  language: Language;
  /** Whose way of writing dates it follows. */
  dates: string;
  /** What stands between two sentences. */
  gap: string;
}

const primary = (tag: string): string | undefined => tag.toLowerCase().split(/[-_.]/)[0];

/** The first of these tags whose language we have, in any region or script: `zh-TW` and `zh_CN.UTF-8` find `zh-CN`. */
export function languageFor(tags: readonly (string | null | undefined)[]): Language | undefined {
  const ours = Object.keys(LANGUAGES) as Language[];
  return tags.flatMap((tag) => ours.filter((language) => primary(language) === primary(tag ?? '')))[0];
}
