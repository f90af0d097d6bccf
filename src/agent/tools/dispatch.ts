import type { CallPart, Offer, Tool } from '../../context/context';
import { PROFILES } from '../../context/profiles';
import type { Profile } from '../../context/profiles/profile';
import { choices, toolError } from '../results';
import type { Turn } from '../turn';
import { findSkill, textArgument } from './arguments';
import { readFile, writeFile } from './files';
import { forkSkill, loadByCall, unloadSkill } from './load';
import { runScript } from './script';

const HANDLERS = new Map<string, (turn: Turn, call: CallPart) => void | Promise<void>>([
  ['read_file', readFile],
  ['write_file', writeFile],
  ['run_script', runScript],
  ['unload_skill', unloadSkill],
]);

/** Carries out one call. Whatever goes wrong, the call gets exactly one result. */
export async function dispatch(
  turn: Turn,
  call: CallPart,
  tools: readonly Tool[],
  offers: readonly Offer[],
): Promise<void> {
  const { skills, settings } = turn.agent;
  const names = tools.map(({ name }) => name);
  if (turn.options.signal.aborted) return turn.emit(toolError(call, 'The user stopped the run.'));
  if (!names.includes(call.tool)) {
    return turn.emit(
      toolError(call, `There is no tool named "${call.tool}". The tools are: ${choices(names)}.`),
    );
  }
  if (call.malformed !== undefined)
    return turn.emit(toolError(call, 'The arguments were not a valid JSON object.'));

  const offer = settings.loading === 'tools' && offers.find((offer) => offer.call.tool === call.tool);
  const asTool = offer && skills.find(({ id }) => id === offer.skill);
  if (asTool)
    return forkSkill(turn, asTool, { id: call.id, by: 'model', args: '' }, textArgument(call, 'task'));

  const { loader }: Profile = PROFILES[settings.profile];
  if (call.tool !== loader?.tool) return HANDLERS.get(call.tool)?.(turn, call);
  const name = textArgument(call, loader.argument);
  return loadByCall(turn, call, findSkill(turn.agent, name), name);
}
