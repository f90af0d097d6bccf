import { expect, test } from 'vitest';
import { listing, SAMPLE_LANGUAGES } from '../../../scripts/vite/examples';
import { importSkills } from '../../skills/import/import-skills';
import { sourceOf } from '../../skills/import/source';
import { samplePromptsAt, samplesFrom } from './samples';

test.each(SAMPLE_LANGUAGES)(
  'the %s samples are what the ordinary import makes of their folders',
  async (language) => {
    const texts = listing(language);
    const sources = Object.entries(texts).map(([path, text]) =>
      sourceOf(path, new TextEncoder().encode(text)),
    );
    const identities = (skills) => skills.map(({ path, entry, imported }) => [path, entry, imported]).sort();
    expect(identities(samplesFrom(texts, language).skills)).toEqual(
      identities((await importSkills(sources)).skills),
    );
  },
);

test('the labelled prompts follow the workspace’s samples, and not the page', () => {
  expect(samplePromptsAt(samplesFrom(listing('zh-CN'), 'zh-CN').skills)).toBe('examples.zh-CN/prompts.json');
  expect(samplePromptsAt(samplesFrom(listing('en'), 'en').skills)).toBe('examples/prompts.json');
});
