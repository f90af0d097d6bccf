import { buildCatalog } from '../context/catalog';
import type { ReplyPart } from '../context/context';
import { loadEntry } from '../context/delivery';
import { LOADINGS } from '../context/loading';
import { PROFILES } from '../context/profiles';
import { hasBody, loadedIn, segmentsOf } from '../context/segments';
import { windowOf } from '../context/settings';
import { offersOf } from '../context/toolbox';
import { rank } from '../models/keywords/rank';
import type { Failure, Usage } from '../models/model';
import type { Skill } from '../skills/skill';
import { entryToAdd } from './added';
import { parseCommand } from './command';
import { entriesOf, type RunEvent } from './events';
import { contextOf } from './context-of';
import { answerText, failureOf, lastTurn, modelOf, picksOf, scratchOf } from './log';
import { refresh } from './refresh';
import { dispatch } from './tools';
import { attachment } from './tools/files';
import { pickSkill } from './tools/load';
import type { Turn, TurnOptions } from './turn';
import { makeRoom } from './window';

const STOPPED: Failure = { kind: 'stopped' };

const idsIn = (events: readonly RunEvent[]): Set<string> =>
  new Set(events.flatMap((event) => ('id' in event ? [event.id] : [])));

/** A place in the log does not make an id unique: a turn that is carried into a new chat keeps the ids that it had. */
const freeId = (id: string, used: ReadonlySet<string>): string =>
  used.has(id) ? freeId(`${id}_`, used) : id;

/** Some servers number their calls afresh in every reply. Results are matched by id, so each needs its own. */
function withUniqueIds(parts: readonly ReplyPart[], events: readonly RunEvent[]): ReplyPart[] {
  const used = idsIn(events);
  return parts.map((part, index) => {
    if (part.type !== 'call') return part;
    const id = part.id && !used.has(part.id) ? part.id : freeId(`call_${events.length}_${index}`, used);
    used.add(id);
    return { ...part, id };
  });
}

/** Logs the prompt, and all that is loaded before the model is asked. A router may fail. */
async function open(turn: Turn, args: string): Promise<Failure | undefined> {
  const { options, agent, catalog, events, emit } = turn;
  const { prompt, model, edited, attachments = [], preload = [], added = [] } = options;
  const localId = (): string => freeId(`local_${events.length}`, idsIn(events));
  const skillAt = (id: string): Skill | undefined => agent.skills.find((skill) => skill.id === id);

  // A new setup also ends earlier reasoning, which another model would refuse.
  const { setup, changed } = refresh(entriesOf(events), agent, catalog);
  const previous = modelOf(events);
  if (changed || (previous && (previous.id !== model.info.id || previous.provider !== model.info.provider)))
    emit(setup);
  emit({ type: 'prompt', text: prompt, ...(edited && { edited }) });
  if (attachments.length > 0) emit(attachment(localId(), [...attachments]));

  for (const skill of preload.flatMap((id) => skillAt(id) ?? [])) {
    if (hasBody(contextOf(events), skill.id)) continue;
    emit(loadEntry(PROFILES[agent.settings.profile], skill, { id: localId(), by: 'user', args }));
  }
  const { picker, files } = LOADINGS[agent.settings.loading];
  const command = preload.length === 0 && (files || picker !== 'nobody') && parseCommand(prompt, agent);
  if (command) await pickSkill(turn, command.skill, { id: localId(), by: 'user', args: command.args });
  else if (picker === 'router') {
    const offers = offersOf(agent, catalog);
    const ranking = (await model.route?.(prompt, offers, options.signal)) ?? rank(prompt, offers);
    if ('kind' in ranking) return ranking;
    const { scores, picked } = ranking;
    emit({ type: 'route', scores });
    const skill = picked && skillAt(picked.skill);
    if (skill) await pickSkill(turn, skill, { id: localId(), by: 'router', args: '' });
  }
  for (const wanted of added) {
    const loaded = loadedIn(segmentsOf(contextOf(events)));
    const entry = entryToAdd(agent, loaded, wanted, { id: localId(), by: 'user' });
    if (entry) emit(entry);
  }
  return undefined;
}

/** A fork's failure is the turn's: an answer built on a missing result would look like a result. */
function forkFailure(events: readonly RunEvent[]): Failure | null {
  const failures = lastTurn(events).map((event) =>
    event.type === 'result' && event.detail.kind === 'fork' ? failureOf(event.detail.events) : null,
  );
  return failures.find((failure) => failure !== null) ?? null;
}

/** Asks the model and carries out its calls, until it answers. */
async function converse(turn: Turn): Promise<void> {
  const { options, agent, catalog, events, emit } = turn;
  const { model, signal, onText, until } = options;
  const { loading, maxRequests } = agent.settings;
  const offers = LOADINGS[loading].picker.startsWith('model') ? offersOf(agent, catalog) : [];
  const fail = (failure: Failure, partial = '', usage: Usage | null = null): void =>
    emit({ type: 'error', failure, partial, usage });

  for (let requests = 0; ; requests++) {
    if (until === 'pick' && picksOf(lastTurn(events)).length > 0) return;
    if (requests === maxRequests) return fail({ kind: 'request-limit', limit: maxRequests });
    const obstacle = signal.aborted ? STOPPED : (forkFailure(events) ?? (await makeRoom(turn)));
    if (obstacle) return fail(signal.aborted ? STOPPED : obstacle);

    const context = contextOf(events);
    emit({ type: 'request', model: model.info });
    const { failure, ...reply } = await model.reply(
      { context, offers, pickOnly: until === 'pick' },
      { signal, onText },
    );
    if (failure) return fail(failure, answerText(reply.parts), reply.usage);
    const parts = withUniqueIds(reply.parts, events);
    emit({ type: 'reply', ...reply, parts });

    const calls = parts.filter((part) => part.type === 'call');
    if (calls.length === 0) return;
    for (const call of calls) await dispatch(turn, call);
  }
}

async function run(
  options: TurnOptions,
  forked?: { parent: readonly RunEvent[]; args: string },
): Promise<RunEvent[]> {
  const { skills, settings, model, signal, host, history = [], onEvent } = options;
  const agent = { skills, settings, window: windowOf(settings, model.info.window) };
  const events = [...history];
  const turn: Turn = {
    options,
    agent,
    catalog: buildCatalog(agent),
    events,
    parent: forked?.parent ?? [],
    emit(event) {
      events.push(event);
      onEvent?.(event);
    },
  };
  if (!forked) {
    turn.fork = (skill, prompt, args) => {
      const alone = {
        skills: [skill],
        settings: { ...settings, loading: 'by-hand' as const, unloading: false },
      };
      return run(
        { ...alone, model, signal, host, prompt, preload: [skill.id], attachments: scratchOf(events) },
        { parent: events, args },
      );
    };
  }
  const failure = await open(turn, forked?.args ?? '');
  if (failure) turn.emit({ type: 'error', failure, partial: '', usage: null });
  else await converse(turn);
  turn.emit({ type: 'end' });
  return events;
}

/** Runs one turn, and resolves to the whole log. A failure or a stop is an event in it, not an exception. */
export const runTurn = (options: TurnOptions): Promise<RunEvent[]> => run(options);
