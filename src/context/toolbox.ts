// The calls that load a skill or read a file, under each profile. The tools themselves are in `agent/tools`.
import type { Catalog } from './catalog';
import type { Offer, ToolCall } from './context';
import { LOADINGS } from './loading';
import { PROFILES } from './profiles';
import type { Profile } from './profiles/profile';
import { folderOf, locationOf } from './profiles/shapes';
import type { Agent } from './settings';

/** Shell scripts count: the model must be able to ask, and be told that they cannot run here. */
export const isScript = (path: string): boolean => /\.(py|[cm]?js|ts|sh|bash)$/i.test(path);

export function loadCall({ loader }: Profile, name: string): ToolCall {
  return loader
    ? { tool: loader.tool, input: { [loader.argument]: name } }
    : { tool: 'read_file', input: { path: locationOf(name) } };
}

export function readCall({ files }: Profile, name: string, path: string): ToolCall {
  return {
    tool: 'read_file',
    input: files === 'by-skill' ? { skill: name, path } : { path: `${folderOf(name)}/${path}` },
  };
}

/** Providers take only ASCII tool names, of at most 64 characters, so other names get a numbered one. */
const plainToolName = (name: string, index: number): string =>
  /^[a-z][\w-]{0,63}$/i.test(name) && !/^(skill_\d+|read_file|write_file)$/.test(name)
    ? name
    : `skill_${index + 1}`;

/** The cards that a picker can see, each with the call that picks it. */
export function offersOf({ settings }: Agent, { cards }: Catalog): Offer[] {
  const asTools = LOADINGS[settings.loading].picker === 'model-by-tool';
  return cards
    .filter(({ fate }) => fate !== 'dropped')
    .map(({ skill, name, description }, index) => ({
      skill,
      name,
      description,
      call: asTools
        ? { tool: plainToolName(name, index), input: {} }
        : loadCall(PROFILES[settings.profile], name),
    }));
}
