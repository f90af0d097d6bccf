import m from '#messages/learn';
import { locale } from '#messages/locale';
import { LANGUAGES } from '../messages/languages';
import { textFile } from '../skills/file-text';
import { hashFiles, hashText } from '../skills/hash';
import { lessonSchema, type Lesson } from '../workspace/lesson';
import { emptyWorkspace, type Workspace, type WorkspaceSkill } from '../workspace/workspace';

/** A lesson that ships with the app, and the skills that its scratch workspace starts with. */
export interface BuiltIn {
  lesson: Lesson;
  /** One sentence for the list of lessons. */
  summary: string;
  /** The samples to keep, by id. Absent: all of them. */
  samples?: string[];
  /** Skills made for this lesson, by name. */
  props?: Record<string, { description: string; body: string }>;
}

const idIn = (lessonId: string, language: string): string =>
  language === 'en' ? `lesson-${lessonId}` : `lesson-${lessonId}.${language}`;

/** A lesson has a workspace for each language, since its words are true only of that language's skills. */
export const scratchId = (lessonId: string): string => idIn(lessonId, locale.language);

export const scratchIds = (lessonId: string): string[] =>
  Object.keys(LANGUAGES).map((language) => idIn(lessonId, language));

/** The id that a workspace's ticks are kept under, which a lesson's workspaces share. */
export const progressId = (workspaceId: string): string => workspaceId.replace(/^(lesson-[^.]+)\..+/, '$1');

/** The hashes of the lessons as earlier releases had them. A shipped task's tick goes by position, so a lesson only gains steps at its end. */
const SUPERSEDED = new Set([
  'd06dc3de5d059df118c1cb59dce2bb65',
  '3bbd1cceda6b013f8aa7848bbae61f0d',
  '1cc40cee61896d8582d2c8109b056c62',
  '7adb4863fddb187a7dc139d5825a06e7',
  'f65f0c0072e241dcf4206cdecd14b454',
  '8b940d7ce5413b8b53c07cfc798effec',
  '054d30d4b2512b7db623e7be8eb8f11b',
  'ecde45110f29f48693062c3e60c0c571',
  '5f6ee77264717408ee5d336d59ec2ca1',
  'f976a9d0f374fdc66cd906ba00741702',
  'e5df08ccbcaf1b1be2c6a473217e3a5e',
  'bdbb3168291871f2634e2a9bafdb4a43',
  '2ed377d300657340f6ffa2596638a05c',
  '1b83affd6bc1df78a9cb4f562ffdcca1',
  '387167c7b62eeb37dcf7ea1810d5c742',
  '4c77a3b49086d79d3e88c4a29d846500',
  '1b311f5de9427fb3552c7c4f340ec94e',
  '5a7c2a18e92599029a5f56c3f4c890fd',
  '2484ee618c32c5c91a9ff1a300153e38',
  '5cfd2b5ca6235a32b139fdd8c5266ebc',
  '0144cd17bfd5da6daf867ff4b93155bc',
  'b4d5df57c570e06703be1068a6b8dd00',
  '851b8259d5b12cf095f3bea3a57a6244',
  '1182ed8776a88d10240fc2fdbf4c635c',
  '7a72f9b4aeb33e5e3aac5b604f64124e',
  '48f6348e70bd7450cbc3486bfdcf6ef3',
  '2843a75733577f8e21c09f6fd9083b57',
  'c002089899856018ef4d1bc028de3abd',
  '1a7a87f69f9a3f5d3529406655c84c1d',
  '7e56f27bd322cb14b1a89b663df7f5f4',
  'efedf50509ba381faa47212713081d62',
  '789e11a264b805d7e2384695ed575195',
  '1084b7459c99b9a265f1df9beae51b26',
  '44ebc2002a5fcfb94bb1f5619bc37f5b',
  'a397b4fa6d8bd992b3d9d43e74518229',
  'b259f302bbd5e6d59c11c998683a159e',
  'ea79619e9b72975a72e5418518487379',
  'df929424d12e73e6d93fcccf25c03785',
  'bdc76254ed98f5fffc0b2605bd21e596',
  'c8bf9b928612f27ff5bbcc77843220cc',
  '3ff593a20f41ba24ae0264d039d1b5ce',
  'ee1905e10ff6f0b5edccedb824fe2a23',
  'b2896dde56013ff69e2245bd5a07939c',
  '0b97e48085b75b740d9e9882417b286e',
  'da5c49051424de7a72e903b704f5865f',
  '1e26dd3ca5d17d94b0ee74e2b60a1730',
  '762475c8e6fdc2284bb943256d8ddd77',
  '7930562f50472bd5dd33ef66b1f1f8f1',
  '8e9c5cb1313852d776ca89f6047b5c80',
  'aa0616136f3b616bda6ae2390b653b33',
  'd0d2aed065fe34c0ccbf7935465f4eeb',
]);

export const hashOf = (lesson: Lesson): string => hashText(JSON.stringify(lessonSchema.parse(lesson)));

/** Whether a scratch workspace holds an earlier release's text, unedited, which may name controls that are gone. */
export const isSuperseded = (lesson: Lesson): boolean => SUPERSEDED.has(hashOf(lesson));

/** Of the versions that a conflict has left, the unedited one, which would hide the teacher's. */
export const spareVersion = (versions: readonly Lesson[], { lesson }: BuiltIn): Lesson | undefined =>
  versions.length > 1
    ? versions.find((one) => hashOf({ ...one, id: lesson.id }) === hashOf(lesson))
    : undefined;

export function scratchWorkspace(builtIn: BuiltIn, samples: readonly WorkspaceSkill[]): Workspace {
  const { lesson, samples: kept, props = {} } = builtIn;
  const made = Object.entries(props).map(([path, { description, body }]) => {
    const files = [textFile('SKILL.md', `---\nname: ${path}\ndescription: ${description}\n---\n\n${body}\n`)];
    return {
      id: path,
      path,
      entry: 'SKILL.md',
      files,
      enabled: true,
      imported: hashFiles(files),
      sample: true,
    };
  });
  const skills = [...made, ...samples.filter(({ id }) => kept?.includes(id) ?? true)];
  return {
    ...emptyWorkspace(scratchId(lesson.id), m.scratch.name({ title: lesson.title })),
    skills: skills.map((skill, position) => ({ ...skill, position })),
    lessons: [lesson],
  };
}
