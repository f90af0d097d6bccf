import { locale } from '#messages/locale';
import m from '#messages/samples';
import { newId } from '../../agent/id';
import type { Language } from '../../messages/languages';
import { textFile } from '../../skills/file-text';
import { hashFiles } from '../../skills/hash';
import { emptyWorkspace, type Workspace, type WorkspaceSkill } from '../../workspace/workspace';
import type { Counts } from './analysis/count-book';
import { samplesName } from './samples-name';

const ORDER = [
  'weekly-report',
  'go-style',
  'sales-analysis',
  'translate-article',
  'polish-prose',
  'code-review',
];

/** A workspace keeps the samples that it began with, whatever language the page is in now. */
export function sampleLanguage(skills: readonly WorkspaceSkill[]): Language {
  const sample = skills.find(({ id, sample }) => sample && ORDER.includes(id));
  return sample ? (sample.language ?? 'en') : locale.language;
}

/** The address of the labelled prompts that were written for these skills' samples. */
export const samplePromptsAt = (skills: readonly WorkspaceSkill[]): string =>
  `${samplesName(sampleLanguage(skills))}/prompts.json`;

export async function sampleWorkspace(): Promise<Workspace> {
  const response = await fetch(`${samplesName(locale.language)}.json`);
  if (!response.ok) throw new Error(m.noSamples({ status: String(response.status) }));
  return samplesFrom(await response.json(), locale.language);
}

/** From the texts of the sample files, by path. */
export function samplesFrom(texts: Record<string, string>, language: Language): Workspace {
  const skills = ORDER.map((path, position): WorkspaceSkill => {
    const files = Object.entries(texts).flatMap(([name, text]) =>
      name.startsWith(`${path}/`) ? textFile(name.slice(path.length + 1), text) : [],
    );
    return {
      // The lessons and the recordings name a sample by this.
      id: path,
      path,
      entry: 'SKILL.md',
      files,
      enabled: true,
      position,
      imported: hashFiles(files),
      sample: true,
      ...(language !== 'en' && { language }),
    };
  });
  const workspace = emptyWorkspace(newId(), m.name());
  const suggestions = JSON.parse(texts['suggestions.json'] ?? '[]') as string[];
  const counts = JSON.parse(texts['counts.json'] ?? '{}') as Counts;
  return { ...workspace, details: { ...workspace.details, suggestions, counts }, skills };
}
