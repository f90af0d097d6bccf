// What a skill's place among folders means: its scope, its plugin, and its copies for other agents.
import { folderOf } from './path';
import { folderName, type Scope, type Skill, type SkillFile, type SkillFolder } from './skill';

type Placed = Pick<SkillFolder, 'path' | 'scope' | 'plugin' | 'command' | 'group'>;

/** Agents' folders that are found only in a home folder. Any other may as well be a project's. */
const PERSONAL = /(?:^|\/)(?:\.copilot|\.config\/opencode)\/skills\//;

/** What comes before an agent's folder, that folder (such as `.claude`), and what follows its `skills/`. */
const IN_SKILLS_FOLDER = /^(|.*?\/)(?:(\.[^/]+)\/)?skills\/(?!.*\/\.[^/]+\/skills\/)(.+)$/;

export const scopeOf = ({ path, scope, plugin }: Placed): Scope =>
  scope ?? (plugin ? 'plugin' : PERSONAL.test(path) ? 'personal' : 'project');

/** The plugin whose name goes before the skill's, unless the user has moved it to another scope. */
export const namespaceOf = (skill: Placed): string | undefined =>
  scopeOf(skill) === 'plugin' ? skill.plugin : undefined;

/** What its place calls it: its folder or, for `commands/git/commit.md`, `git:commit`. */
export const placeName = (skill: Placed): string =>
  skill.group ? `${skill.group}:${folderName(skill)}` : folderName(skill);

/** Such as `.claude`. */
export const agentFolderOf = ({ path }: Placed): string | undefined => IN_SKILLS_FOLDER.exec(path)?.[2];

/** The same for the copies of one skill: `.claude/skills/a`, `.agents/skills/a` and `skills/a` of one project. */
export function mirrorKey(skill: Placed): string {
  const [, project, , below] = (!skill.command && IN_SKILLS_FOLDER.exec(skill.path)) || [];
  return below ? [project, below, scopeOf(skill) === 'personal'].join('\n') : skill.path;
}

/** With its folder called `name`, it would be taken for a copy of another of these skills. */
export function isPlaceTaken(skill: Placed, name: string, skills: readonly Placed[]): boolean {
  const place = mirrorKey({ ...skill, path: folderOf(skill.path) + name });
  return place !== mirrorKey(skill) && skills.some((other) => mirrorKey(other) === place);
}

/** Each skill that has more than one copy, as its copies in the order given. */
export function mirroredSkills<Copy extends Placed>(skills: readonly Copy[]): Copy[][] {
  const copies = new Map<string, Copy[]>();
  for (const skill of skills) {
    const key = mirrorKey(skill);
    if (!copies.get(key)?.push(skill)) copies.set(key, [skill]);
  }
  return [...copies.values()].filter(({ length }) => length > 1);
}

/** The patterns of its `paths` field. None when it has no such field, or one that any file matches. */
export function pathPatterns({ fields: { paths } }: Pick<Skill, 'fields'>): string[] {
  const given = typeof paths === 'string' ? paths.split(/,(?![^{]*\})/) : Array.isArray(paths) ? paths : [];
  const patterns = given.map((pattern) => String(pattern).trim()).filter(Boolean);
  return patterns.every((pattern) => pattern === '**') ? [] : patterns;
}

/** Where a file of the skill lies, from the folder that was imported. */
export const locationOfFile = ({ path, entry, command }: SkillFolder, file: string): string =>
  command && file === entry ? `${path}.md` : `${path}/${file}`;

export type PackFormat = 'zip' | 'skill';

/** A .skill leaves out `evals/`, as skill-creator's packages do. */
export const isLeftOut = ({ path }: SkillFile, format: PackFormat): boolean =>
  format === 'skill' && path.startsWith('evals/');
