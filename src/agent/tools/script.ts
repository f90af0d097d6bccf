import { splitArguments } from '../../context/arguments';
import type { CallPart } from '../../context/context';
import { defineTool } from '../../context/tool';
import { isScript } from '../../context/toolbox';
import { languageOf } from '../../sandbox/language';
import type { ScriptJob, ScriptResult } from '../../sandbox/script';
import { fileText } from '../../skills/file-text';
import { bundledFiles } from '../../skills/skill';
import { flatten } from '../log';
import { result, toolError } from '../results';
import type { AgentTool, ScriptRequest, Turn } from '../turn';
import { findFile, plainPath, SKILL_NAME, SKILL_PATH, skillsWithFiles } from './arguments';
import { SCRATCH, scratchFolder, scratchNames } from './files';

function argumentsOf({ input: { args } }: CallPart): string[] {
  if (typeof args === 'string') return splitArguments(args);
  return Array.isArray(args) ? args.map((arg) => (typeof arg === 'string' ? arg : JSON.stringify(arg))) : [];
}

/** Only the user approves. A skill's own `allowed-tools` never does. */
async function isApproved(turn: Turn, request: ScriptRequest): Promise<boolean> {
  const skill = request.skill.id;
  const standing = flatten([...turn.parent, ...turn.events]).some(
    (event) => event.type === 'approval' && event.skill === skill && event.decision === 'always',
  );
  if (standing) return true;
  const decision = (await turn.options.host?.approve?.(request)) ?? 'refused';
  if (turn.options.signal.aborted) return false;
  turn.emit({ type: 'approval', skill, file: request.file, decision });
  return decision !== 'refused';
}

/** What the model would have had to read to do the script's work itself. */
async function tokensKeptOut(
  { options }: Turn,
  job: ScriptJob,
  read: readonly string[],
): Promise<number | null> {
  const used = new Set([job.path, ...read.map(plainPath)]);
  const files = [
    ...job.files.filter(({ path }) => used.has(path)),
    ...job.scratch.filter(({ path }) => used.has(SCRATCH + path)),
  ];
  return (await options.host?.count?.(files.map((file) => fileText(file) ?? '').join('\n'))) ?? null;
}

const outputText = ({ output, written }: ScriptResult): string =>
  [
    output.trimEnd() || '(The script printed nothing.)',
    written.length > 0 ? `Saved ${scratchNames(written)}.` : '',
  ]
    .filter(Boolean)
    .join('\n');

export const runScript: AgentTool = {
  define: (agent) =>
    skillsWithFiles(agent).some((skill) => bundledFiles(skill).some(({ path }) => isScript(path))) &&
    defineTool(
      'run_script',
      "Run one of a skill's Python or JavaScript files. Only its output comes back.",
      { skill: SKILL_NAME, path: SKILL_PATH, args: { type: 'array', items: { type: 'string' } } },
      ['args'],
    ),
  async run(turn, call) {
    const found = findFile(turn.agent, call);
    if (typeof found === 'string') return turn.emit(toolError(call, found));
    const { skill, file } = found;
    const { host, signal } = turn.options;
    const args = argumentsOf(call);
    if (!host?.runScript) return turn.emit(toolError(call, 'Running scripts is not available here.'));
    if (!languageOf(file.path)) {
      return turn.emit(
        toolError(call, `Running ${file.path} is not available: only Python and JavaScript run here.`),
      );
    }

    const about = { kind: 'script', skill: skill.id, file: file.path, args } as const;
    if (!(await isApproved(turn, { skill, file: file.path, args }))) {
      if (signal.aborted) return turn.emit(toolError(call, 'The user stopped the run.'));
      const refusal = toolError(call, 'Running this script is not available: the user did not allow it.');
      return turn.emit({ ...refusal, detail: { ...about, status: 'refused', keptOut: null, files: [] } });
    }
    const job = { path: file.path, args, files: skill.files, scratch: scratchFolder(turn) };
    const ran = await host.runScript(job, signal);
    const keptOut = ran.status === 'ok' ? await tokensKeptOut(turn, job, ran.read) : null;
    const event = result(call.id, { layer: 'file', kind: 'output', file: file.path }, outputText(ran), {
      ...about,
      status: ran.status,
      keptOut,
      read: ran.read.flatMap((path) => (path.startsWith(SCRATCH) ? path.slice(SCRATCH.length) : [])),
      files: ran.written,
    });
    turn.emit({ ...event, ...(ran.status !== 'ok' && { failed: true }) });
  },
};
