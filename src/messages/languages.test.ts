import { expect, test } from 'vitest';
import { languageFor } from './languages';

test.each([
  [['zh-CN', 'en'], 'zh-CN'],
  [['en-US', 'zh-CN'], 'en'],
  [[null, 'fr', 'ZH-tw'], 'zh-CN'],
  [['zh_CN.UTF-8'], 'zh-CN'],
  [['fr', '', undefined], undefined],
])('%j finds %s', (tags, language) => expect(languageFor(tags)).toBe(language));
