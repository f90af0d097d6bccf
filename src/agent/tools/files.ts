import type { CallPart } from '../../context/context';
import { readEntry } from '../../context/delivery';
import { PROFILES } from '../../context/profiles';
import { defineTool, stringParameter } from '../../context/tool';
import { fileText, textFile } from '../../skills/file-text';
import type { SkillFile } from '../../skills/skill';
import type { ResultEvent } from '../events';
import { scratchOf } from '../log';
import { choices, result, toolError } from '../results';
import type { AgentTool, Turn } from '../turn';
import { findFile, plainPath, SKILL_NAME, SKILL_PATH, skillsWithFiles, textArgument } from './arguments';
import { loadByCall } from './load';

export const SCRATCH = 'scratch/';

const NOT_TEXT = 'is binary, or too big to read.';

export const scratchFolder = ({ parent, events }: Turn): SkillFile[] => scratchOf([...parent, ...events]);

const scratchPath = (call: CallPart): string =>
  plainPath(textArgument(call, 'path')).replace(/^\/?(scratch\/)?/, '');

/** Tells the model that files exist, without their content. */
export const scratchNames = (files: readonly SkillFile[]): string =>
  files.map(({ path, bytes }) => `${SCRATCH}${path} (${bytes.length} bytes)`).join(', ');

export const attachment = (id: string, files: SkillFile[]): ResultEvent =>
  result(id, { kind: 'attached' }, `Attached: ${scratchNames(files)}`, {
    kind: 'scratch-write',
    by: 'user',
    files,
  });

function readScratch(turn: Turn, call: CallPart): ResultEvent {
  const path = scratchPath(call);
  const files = scratchFolder(turn);
  const file = files.find((file) => file.path === path);
  if (!file)
    return toolError(
      call,
      `There is no ${SCRATCH}${path}. It holds: ${choices(files.map(({ path }) => path))}.`,
    );
  const text = fileText(file);
  if (text === null) return toolError(call, `${SCRATCH}${path} ${NOT_TEXT}`);
  return result(call.id, { kind: 'scratch', file: path }, text || '(This file is empty.)', {
    kind: 'scratch-read',
    path,
  });
}

export const readFile: AgentTool = {
  define(agent) {
    const { profile, scratch } = agent.settings;
    if (!scratch && skillsWithFiles(agent).length === 0) return false;
    const orScratch = scratch ? ` Also reads ${SCRATCH}NAME.` : '';
    if (PROFILES[profile].files === 'by-path')
      return defineTool('read_file', `Read a file.${orScratch}`, { path: stringParameter('Its full path.') });
    const parameters = { skill: SKILL_NAME, path: SKILL_PATH };
    return defineTool(
      'read_file',
      `Read one of a skill's files.${orScratch}`,
      parameters,
      scratch ? ['skill'] : [],
    );
  },
  run(turn, call) {
    const found = findFile(turn.agent, call);
    if (typeof found === 'string') {
      const skill = textArgument(call, 'skill');
      const path = textArgument(call, 'path');
      const inScratch =
        /^[./]*scratch\//.test(path) || skill === 'scratch' || (skill === '' && !path.startsWith('/'));
      return turn.emit(
        turn.agent.settings.scratch && inScratch ? readScratch(turn, call) : toolError(call, found),
      );
    }
    const { skill, file } = found;
    if (file.path === skill.entry) return loadByCall(turn, call, skill, skill.name);
    turn.emit(
      readEntry(skill, file, { id: call.id, by: 'model' }) ?? toolError(call, `${file.path} ${NOT_TEXT}`),
    );
  },
};

export const writeFile: AgentTool = {
  define: ({ settings }) =>
    settings.scratch &&
    defineTool('write_file', `Save a file in ${SCRATCH}, for a later step, a script or the user.`, {
      path: stringParameter(`${SCRATCH}NAME`),
      content: { type: 'string' },
    }),
  run(turn, call) {
    const path = scratchPath(call);
    if (path.split('/').some((step) => step === '' || step === '.' || step === '..')) {
      return turn.emit(toolError(call, `Give a path like ${SCRATCH}notes.md.`));
    }
    const { content } = call.input;
    if (content === undefined) return turn.emit(toolError(call, 'Give the content to write.'));
    const files = [textFile(path, typeof content === 'string' ? content : JSON.stringify(content))];
    turn.emit(
      result(call.id, { kind: 'receipt' }, `Saved ${scratchNames(files)}.`, {
        kind: 'scratch-write',
        by: 'model',
        files,
      }),
    );
  },
};
