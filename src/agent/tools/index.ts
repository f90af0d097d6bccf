import type { Catalog } from '../../context/catalog';
import type { CallPart, Tool } from '../../context/context';
import type { Agent } from '../../context/settings';
import { choices, toolError } from '../results';
import type { AgentTool, Turn } from '../turn';
import { readFile, writeFile } from './files';
import { loadSkill, skillsAsTools, unloadSkill } from './load';
import { runScript } from './script';

/** In the order in which they are sent. */
const TOOLS: AgentTool[] = [skillsAsTools, loadSkill, readFile, runScript, writeFile, unloadSkill];

export const toolsFor = (agent: Agent, catalog: Catalog): Tool[] =>
  TOOLS.flatMap((tool) => tool.define(agent, catalog) || []);

/** Carries out one call. Whatever goes wrong, the call gets exactly one result. */
export async function dispatch(turn: Turn, call: CallPart): Promise<void> {
  const { agent, catalog, options, emit } = turn;
  if (options.signal.aborted) return emit(toolError(call, 'The user stopped the run.'));
  const tool = TOOLS.find(({ define }) =>
    [define(agent, catalog) || []].flat().some(({ name }) => name === call.tool),
  );
  if (!tool) {
    const names = toolsFor(agent, catalog).map(({ name }) => name);
    return emit(toolError(call, `There is no tool named "${call.tool}". The tools are: ${choices(names)}.`));
  }
  if (call.malformed !== undefined)
    return emit(toolError(call, 'The arguments were not a valid JSON object.'));
  return tool.run(turn, call);
}
