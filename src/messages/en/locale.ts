import type { Locale } from '../languages.ts';

export const locale: Locale = { language: 'en', dates: 'en-GB', gap: ' ' };
