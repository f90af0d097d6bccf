import { fileText } from './file-text';
import { readFrontmatter } from './frontmatter';
import type { Json } from './json';
import { placeName } from './layout';
import type { Manifest, Skill, SkillFolder } from './skill';
import { readYaml } from './yaml-block';

const textOf = (value: Json | undefined): string | null =>
  (typeof value === 'string' && value.trim()) || null;

/** YAML 1.1's spellings too, which the parsers of many agents accept. */
const isTrue = (value: Json | undefined): boolean => /^(true|yes|on)$/i.test(textOf(value) ?? '');
const isFalse = (value: Json | undefined): boolean => /^(false|no|off)$/i.test(textOf(value) ?? '');

const member = (value: Json | undefined, key: string): Json | undefined =>
  value && typeof value === 'object' && !Array.isArray(value) ? value[key] : undefined;

/** A list, or text split by commas or spaces. `Bash(git add:*)` is one tool. */
function toolList(value: Json | undefined): string[] {
  if (Array.isArray(value)) return value.flatMap((item) => textOf(item) ?? []);
  return textOf(value)?.match(/[^\s,()]+(\([^()]*\))?/g) ?? [];
}

function textAt({ files }: SkillFolder, path: string): string {
  const file = files.find((candidate) => candidate.path === path);
  return (file && fileText(file)) ?? '';
}

function allowsImplicitInvocation(folder: SkillFolder): boolean {
  const source = textAt(folder, 'agents/openai.yaml');
  if (!source.includes('allow_implicit_invocation')) return true;
  const yaml = readYaml(source);
  const policy = 'pairs' in yaml ? yaml.pairs.find(({ key }) => key === 'policy') : undefined;
  return !isFalse(member(policy?.value, 'allow_implicit_invocation'));
}

/** A command needs no frontmatter: its first line then describes it. */
const openingWords = (body: string): string | null => textOf(/^#*\s*(.{0,100})/u.exec(body)?.[1]);

export function readManifest(folder: SkillFolder): Manifest {
  const text = textAt(folder, folder.entry);
  const { block, fields: list, bodyStart } = readFrontmatter(text);
  const fields = Object.fromEntries(list.map(({ key, value }) => [key, value]));
  const body = text.slice(bodyStart).trim();
  // `argument-hint: [file]` is a list to YAML, and a hint to its author.
  const hint = list.find(({ key }) => key === 'argument-hint');
  const hintText =
    hint?.style === 'collection' ? text.slice(hint.valueSpan.start, hint.valueSpan.end) : hint?.value;
  return {
    name: (!folder.command && textOf(fields.name)) || placeName(folder),
    description:
      (block?.closed ? textOf(fields.description) : null) ?? (folder.command ? openingWords(body) : null),
    fields,
    body,
    whenToUse: textOf(fields.when_to_use),
    argumentHint: textOf(hintText),
    allowedTools: toolList(fields['allowed-tools']),
    modelInvocable: !isTrue(fields['disable-model-invocation']),
    userInvocable: !isFalse(fields['user-invocable']),
    implicitlyInvocable: allowsImplicitInvocation(folder),
    forks: textOf(fields.context) === 'fork',
  };
}

export const readSkill = (folder: SkillFolder & { id?: string }): Skill => ({
  id: folder.path,
  ...folder,
  ...readManifest(folder),
});
