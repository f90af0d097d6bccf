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
