import type { Catalog } from '../context/catalog';
import type { CallPart, Context, Tool } from '../context/context';
import type { Agent } from '../context/settings';
import type { Model } from '../models/model';
import type { ScriptRunner } from '../sandbox/script';
import type { Skill, SkillFile } from '../skills/skill';
import type { Added } from './added';
import type { Decision, Remedy, RunEvent } from './events';

export interface ScriptRequest {
  skill: Skill;
  file: string;
  args: string[];
}

/** What the loop asks of the page. Whatever is absent is simply not available to the run. */
export interface Host {
  approve?: (request: ScriptRequest) => Promise<Decision>;
  runScript?: ScriptRunner;
  /** Tokens in some text, and in a whole request as the model would count it. */
  count?: (text: string) => Promise<number>;
  measure?: (context: Context) => Promise<number>;
  /** Asked when a request would not fit the window and there are earlier turns to give up. */
  chooseRemedy?: (tokens: number) => Promise<Remedy>;
}

export interface TurnOptions extends Pick<Agent, 'skills' | 'settings'> {
  model: Model;
  prompt: string;
  signal: AbortSignal;
  /** The conversation so far. */
  history?: readonly RunEvent[];
  /** Ids of skills whose bodies are loaded, in this order, before the model is asked. They do not fork. */
  preload?: readonly string[];
  /** Bodies and files that the user adds, after whatever the prompt or the router loads. */
  added?: readonly Added[];
  /** Files that the user puts in the scratch folder. */
  attachments?: readonly SkillFile[];
  /** The prompt is a rewritten earlier one. */
  edited?: boolean;
  /** `pick`: end with the first reply that loads a skill. */
  until?: 'pick' | 'answer';
  host?: Host;
  onEvent?: (event: RunEvent) => void;
  /** The answer so far, while it streams. */
  onText?: (text: string) => void;
}

/** One turn in progress. */
export interface Turn {
  options: TurnOptions;
  agent: Agent;
  catalog: Catalog;
  /** The whole log so far, history included. */
  events: readonly RunEvent[];
  emit: (event: RunEvent) => void;
  /** The conversation that forked this one: it shares its scratch folder and its approvals. */
  parent: readonly RunEvent[];
  /** Runs a skill's body on a task in a fresh context. Absent inside a fork. */
  fork?: (skill: Skill, task: string, args: string) => Promise<RunEvent[]>;
}

/** A tool: what the model is told of it, and what a call to it does. */
export interface AgentTool {
  /** False when this agent does not have it. */
  define: (agent: Agent, catalog: Catalog) => Tool | Tool[] | false;
  run: (turn: Turn, call: CallPart) => void | Promise<void>;
}
