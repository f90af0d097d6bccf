import m from '#messages/run';
import { lastTurnAgain, splitAtCarry } from '../../agent/branch';
import { commandProblem } from '../../agent/command';
import { newRun, type Run, type RunEvent } from '../../agent/events';
import { failureOf, lastTurn } from '../../agent/log';
import type { TurnOptions } from '../../agent/turn';
import type { Unload } from '../../context/conversation';
import { sentences } from '../../messages/format';
import { abilitiesOf } from '../../models/abilities';
import { withRetries } from '../../models/retry';
import type { SkillFile } from '../../skills/skill';
import { describeFailure } from '../../wording/failure';
import type { Analysis } from './analysis/analysis.svelte';
import { Live } from './live.svelte';
import type { Connection } from './model/connection.svelte';
import { messageOf, type Notices } from './notices.svelte';
import type { OpenWorkspace } from './open-workspace.svelte';
import type { Timeline } from './timeline.svelte';

export interface Send extends Pick<TurnOptions, 'prompt' | 'edited' | 'attachments' | 'added'> {
  /** Start a new run from these events, and leave the open one as it is. */
  from?: readonly RunEvent[];
}

interface Uses {
  workspace: OpenWorkspace;
  timeline: Timeline;
  analysis: Analysis;
  connection: Pick<Connection, 'model'>;
  notices: Notices;
}

const loadLoop = (): Promise<typeof import('../../agent/loop')> => import('../../agent/loop');

const latestByPath = (files: readonly SkillFile[]): SkillFile[] => [
  ...new Map(files.map((file) => [file.path, file])).values(),
];

/** Sends prompts, and logs their turns in the open run. */
export class Chat {
  readonly #uses: Uses;
  #abort: AbortController | null = null;
  /** The run whose failed prompt is back in the box. */
  #returned: string | null = null;

  tab: 'run' | 'requests' = $state('run');
  /** The turn under way: its streaming text and its questions to the user. */
  live: Live | null = $state.raw(null);
  /** Files that go into the scratch folder with the next prompt. */
  attachments: readonly SkillFile[] = $state.raw([]);

  /** All that was done in this tab, in any run. What a branch copies, or another tab adds, is not here. */
  logged: readonly RunEvent[] = $state.raw([]);

  /** The user's own chat, which a recording that they asked for has interrupted. */
  interrupted: string | null = $state(null);

  /** Whether the next prompt joins the open run. A recording stays as it is, and a model must not inherit the matcher's picks. */
  readonly continues: boolean = $derived.by(() => {
    const { run, model } = this.#uses.timeline;
    const { writesAnswers } = abilitiesOf(this.#uses.connection.model.info);
    return !run?.recorded && (!model || abilitiesOf(model).writesAnswers === writesAnswers);
  });

  constructor(uses: Uses) {
    this.#uses = uses;
    $effect(() => () => this.stop());
    // The loop and its tools follow the tokenizer. If they do not arrive, the first prompt says so.
    $effect(() => void (uses.analysis.canCount && loadLoop().catch(() => undefined)));
  }

  get running(): boolean {
    return this.#uses.timeline.growing;
  }

  /** Opens a run, or with null an empty chat. The one that was open stays in the history. */
  open(run: Run | null): void {
    const { workspace, timeline } = this.#uses;
    this.stop();
    this.interrupted = null;
    if (run && workspace.runs.get(run.id) !== run) workspace.runs.put(run);
    workspace.update({ openRun: run?.id ?? null });
    timeline.showUpTo(run?.recorded ? run.events.length : null);
  }

  /** Plays a recording. The next prompt goes on with the chat that was open before it. */
  play(recording: Run): void {
    const { timeline } = this.#uses;
    const interrupted = timeline.run?.recorded ? this.interrupted : (timeline.run?.id ?? null);
    this.open(recording);
    [this.interrupted, this.tab] = [interrupted, 'run'];
    timeline.play();
  }

  /** Goes back to the chat that a recording interrupted, if one did. */
  resume(): void {
    const run = this.#uses.workspace.runs.get(this.interrupted ?? '');
    if (run) this.open(run);
  }

  /** Runs a turn. It resolves when the turn is over, however that came about. */
  async send(send: Send): Promise<void> {
    const { timeline, notices } = this.#uses;
    if (this.running) return;
    if (send.from) this.interrupted = null;
    else this.resume();
    this.#abort = new AbortController();
    timeline.growing = true;
    timeline.showUpTo(null);
    const attached = this.attachments;
    try {
      await this.#turn(send, this.#abort.signal);
    } catch (error) {
      notices.error(sentences(m.broke(), messageOf(error)));
      this.#giveBack(send.prompt, attached);
    } finally {
      [this.#abort, this.live, timeline.growing] = [null, null, false];
    }
  }

  /** Sends the last prompt again, as the bar now previews it. The run that was open stays in the history. */
  async runAgain(): Promise<void> {
    const { events, previews } = this.#uses.timeline;
    const { prompt, added, ...rest } = lastTurnAgain(events);
    if (prompt !== undefined) await this.send({ ...rest, prompt, added: [...added, ...previews] });
  }

  unload(event: Unload): void {
    const { run } = this.#uses.timeline;
    if (!run) return;
    this.open({ ...run, events: [...run.events, event] });
    this.logged = [...this.logged, event];
  }

  stop(): void {
    this.#abort?.abort();
  }

  /** Puts a prompt that got no answer back in the box, with its files. False if another has been typed there. */
  #giveBack(prompt: string, attachments: readonly SkillFile[] = []): boolean {
    const { workspace } = this.#uses;
    if (workspace.details.draft.trim()) return false;
    workspace.update({ draft: prompt });
    this.attachments = latestByPath([...attachments, ...this.attachments]);
    return true;
  }

  /** The run that the prompt goes on from, and what the user gave the turn that it replaces. */
  #startOf({ from, prompt, attachments }: Send): Pick<Send, 'attachments' | 'added'> & { run: Run } {
    const { run } = this.#uses.timeline;
    if (from) return { run: newRun(this.continues ? from : []), attachments };
    if (!run || !this.continues) return { run: newRun([]) };
    // An unfinished run may be growing in another tab, which would write over this turn.
    if (!lastTurn(run.events).some(({ type }) => type === 'end')) return { run: newRun(run.events) };
    const failure = failureOf(run.events);
    const last = lastTurnAgain(run.events);
    const again = last.prompt === prompt;
    if (!failure || (failure.kind === 'stopped' && !again)) return { run };
    // Files that went back to the box are there, unless the user took them out.
    const kept = this.#returned === run.id ? [] : last.attachments;
    // The next prompt replaces a failed turn, or the model would get both.
    if (again) return { run: { ...run, events: last.from }, attachments: kept, added: last.added };
    const hadAnswer = lastTurn(run.events).some(
      (event) => event.type === 'reply' || (event.type === 'error' && event.partial !== ''),
    );
    // The history keeps a turn that holds the only copy of anything.
    return {
      run: hadAnswer || this.#returned !== run.id ? newRun(last.from) : { ...run, events: last.from },
    };
  }

  async #turn(send: Send, signal: AbortSignal): Promise<void> {
    const { workspace, analysis, connection, notices } = this.#uses;
    const { prompt } = send;
    const [agent, { runTurn }] = await Promise.all([analysis.agent(connection.model.info), loadLoop()]);
    const problem = commandProblem(prompt, agent);
    if (problem) notices.show({ text: m.command[problem.kind](problem) });
    if (problem || signal.aborted) return void this.#giveBack(prompt, send.attachments);

    const live = (this.live = new Live({ analysis }, connection.model.info, signal));
    const model = withRetries(connection.model, {
      onRetry: (failure, waitMs) =>
        (live.status = sentences(
          describeFailure(failure).message,
          m.retrying({ seconds: Math.ceil(waitMs / 1000) }),
        )),
    });
    const start = this.#startOf(send);
    let { run } = start;
    // Files stay with another prompt that waits in the box, while an earlier turn runs again.
    const draft = workspace.details.draft.trim();
    const waits = send.from && draft !== '' && draft !== prompt;
    const attachments = latestByPath([...(start.attachments ?? []), ...(waits ? [] : this.attachments)]);
    [this.attachments, this.#returned] = [waits ? this.attachments : [], null];
    workspace.runs.put(run);
    workspace.update({ openRun: run.id, ...(draft === prompt && { draft: '' }) });

    const onEvent = (event: RunEvent): void => {
      [live.text, live.status] = ['', ''];
      run = { ...run, events: [...run.events, event] };
      if (event.type === 'compaction' && event.remedy === 'carry') {
        const [earlier, later] = splitAtCarry(run.events);
        workspace.runs.put({ ...run, events: earlier });
        run = newRun(later);
        workspace.update({ openRun: run.id });
      }
      workspace.runs.put(run);
      this.logged = [...this.logged, event];
    };
    const onText = (text: string): void => void ([live.text, live.status] = [text, '']);
    const options = { ...agent, ...send, model, attachments, signal, host: live.host, onEvent, onText };
    const added = start.added ?? send.added;
    const failure = failureOf(await runTurn({ ...options, added, history: run.events }));
    if (failure && failure.kind !== 'stopped' && this.#giveBack(prompt, attachments)) this.#returned = run.id;
  }
}
