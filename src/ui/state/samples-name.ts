import type { Language } from '../../messages/languages.ts';

/** The name of a language's folder of samples and, with `.json`, of the file that lists it. */
export const samplesName = (language: Language): string =>
  language === 'en' ? 'examples' : `examples.${language}`;
