import { newId } from '../../agent/id';
import { textFile } from '../../skills/file-text';
import { hashFiles } from '../../skills/hash';
import { emptyWorkspace, type Workspace, type WorkspaceSkill } from '../../workspace/workspace';
import type { Counts } from './analysis/count-book';

const ORDER = [
  'weekly-report',
  'go-style',
  'sales-analysis',
  'translate-article',
  'polish-prose',
  'code-review',
];

export async function sampleWorkspace(): Promise<Workspace> {
  const response = await fetch('examples.json');
  if (!response.ok) throw new Error(`The samples did not arrive (HTTP ${response.status}).`);
  return samplesFrom(await response.json());
}

/** From the texts of the sample files, by path. */
export function samplesFrom(texts: Record<string, string>): Workspace {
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
    };
  });
  const workspace = emptyWorkspace(newId(), 'Office skills');
  const suggestions = JSON.parse(texts['suggestions.json'] ?? '[]') as string[];
  const counts = JSON.parse(texts['counts.json'] ?? '{}') as Counts;
  return { ...workspace, details: { ...workspace.details, suggestions, counts }, skills };
}
