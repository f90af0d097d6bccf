import type { Locale } from '../languages.ts';

export const locale: Locale = { language: 'zh-CN', dates: 'zh-CN', gap: '' };
