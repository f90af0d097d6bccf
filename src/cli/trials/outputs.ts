// The files that a run may write, none of which may lie in PATH.
import { mkdir, realpath, stat, writeFile } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { isEntryName } from '../../skills/import/discover';
import { Refusal } from '../../skills/import/source';
import { causeOf, holds } from '../disk';
import type { Inputs } from './inputs';
import { junitReport } from './junit-report';
import { markdownReport } from './markdown-report';
import type { TrialsOptions } from './options';
import type { Result } from './result';
import type { Run } from './run';
import { workspaceFile } from './workspace-file';

const FOLDERS = ['cache', 'promptfoo'] as const;
const FILES = ['markdown', 'junit', 'workspace'] as const;

/** Where a write would land, through any links, though the file is not there yet. */
const landing = (location: string): Promise<string> =>
  realpath(location).catch(async () =>
    dirname(location) === location ? location : join(await landing(dirname(location)), basename(location)),
  );

/** The folder that a path stands for, or the archive. */
export const topOf = (path: string): Promise<string> =>
  landing(resolve(isEntryName(basename(path)) ? dirname(path) : path));

/** Before anything is paid for. */
export async function checkOutputs(options: TrialsOptions): Promise<void> {
  const top = await topOf(options.path);
  for (const flag of [...FOLDERS, ...FILES]) {
    const path = options[flag];
    if (path === undefined) continue;
    if (holds(top, await landing(resolve(path))))
      throw new Refusal(
        `--${flag} ${path} is inside ${options.path}, which is never written to. Name a place outside it.`,
      );
    if (FILES.some((file) => file === flag) && (await stat(path).catch(() => null))?.isDirectory())
      throw new Refusal(`--${flag} ${path} is a folder. Name a file.`);
  }
}

export async function writeOutputs(
  options: TrialsOptions,
  inputs: Inputs,
  run: Run,
  result: Result,
): Promise<void> {
  const contents = {
    markdown: () => markdownReport(result),
    junit: () => junitReport(result),
    workspace: () => workspaceFile(inputs, run),
  };
  for (const flag of FILES) {
    const path = options[flag];
    if (path === undefined) continue;
    const content = await contents[flag]();
    await mkdir(dirname(path), { recursive: true })
      .then(() => writeFile(path, content))
      .catch((cause: unknown) => {
        throw new Refusal(`--${flag} ${path} cannot be written: ${causeOf(cause)}.`, { cause });
      });
  }
}
