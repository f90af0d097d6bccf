// The files that a run may write, none of which may lie in PATH.
import { access, constants, mkdir, readlink, realpath, stat, writeFile } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import m from '#messages/command-trials';
import { writeSet } from '../../experiments/prompts/sets';
import { isEntryName } from '../../skills/import/discover';
import { Refusal } from '../../skills/import/source';
import { holds, unwritable } from '../disk';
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
  realpath(location).catch(async ({ code }: NodeJS.ErrnoException) => {
    if (dirname(location) === location) return location;
    const folder = await landing(dirname(location));
    const target = code === 'ENOENT' && (await readlink(location).catch(() => null));
    return target ? landing(resolve(folder, target)) : join(folder, basename(location));
  });

/** Throws what a write there would, and makes nothing. */
async function tryWriting(location: string, isFolder: boolean): Promise<void> {
  const found = await stat(location).catch((error: NodeJS.ErrnoException) => {
    if (!['ENOENT', 'ENOTDIR'].includes(error.code ?? '') || dirname(location) === location) throw error;
  });
  if (!found) return tryWriting(dirname(location), true);
  if (found.isDirectory() !== isFolder)
    throw Object.assign(new Error(), { code: isFolder ? 'EEXIST' : 'EISDIR' });
  await access(location, constants.W_OK);
}

/** The folder that a path stands for, or the archive. */
export const topOf = (path: string): Promise<string> =>
  landing(resolve(isEntryName(basename(path)) ? dirname(path) : path));

/** Before anything is paid for. */
export async function checkOutputs(options: TrialsOptions): Promise<void> {
  const top = await topOf(options.path);
  const taken = new Map<string, string>();
  for (const [flag, paths] of Object.entries({ prompts: options.prompts, import: options.imports }))
    for (const path of paths) taken.set(await landing(resolve(path)), flag);
  for (const flag of [...FOLDERS, ...FILES, 'as-read'] as const) {
    const path = options[flag];
    if (path === undefined) continue;
    const location = await landing(resolve(path));
    const output = `--${flag} ${path}`;
    if (holds(top, location)) throw new Refusal(m.options.insidePath({ output, path: options.path }));
    if (taken.has(location))
      throw new Refusal(m.options.overwrites({ output, flag: `--${taken.get(location)}` }));
    taken.set(location, flag);
    await tryWriting(
      resolve(path),
      FOLDERS.some((folder) => folder === flag),
    ).catch((cause: unknown) => {
      throw unwritable(output, cause);
    });
  }
}

const write = (flag: string, path: string, content: string | Uint8Array): Promise<void> =>
  mkdir(dirname(path), { recursive: true })
    .then(() => writeFile(path, content))
    .catch((cause: unknown) => {
      throw unwritable(`--${flag} ${path}`, cause);
    });

/** It needs no answers, so the labels can be checked before any is paid for. */
export async function writeAsRead({ 'as-read': path }: TrialsOptions, { asRead }: Inputs): Promise<void> {
  if (path !== undefined) await write('as-read', path, writeSet(asRead));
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
    if (path !== undefined) await write(flag, path, await contents[flag]());
  }
}
