import m from '#messages/scripts';
import { isShellScript, languageOf } from './language';
import { LIMITS, type Task } from './protocol';
import { notAvailable, resultOf, taskFor, withNotes } from './result';
import { javascriptProgram, MissingRuntime, pythonProgram } from './runtimes';
import { openSandbox, type Sandbox } from './sandbox';
import type { ScriptJob, ScriptResult } from './script';

/** A browser that refuses the frame or its worker says nothing, so starting needs a limit too. */
const START_SECONDS = 180;

/** A Python that has started, or is starting, and has run nothing yet. */
let sparePython: Promise<Sandbox> | null = null;

const startPython = async (): Promise<Sandbox> => openSandbox(await pythonProgram());

/** Starts the runtime that this script will need, since Python takes seconds. It runs none of the script. */
export function warmUp(path: string): void {
  if (languageOf(path) !== 'python' || sparePython) return;
  const spare = (sparePython = startPython());
  spare
    .then(({ ready }) => ready)
    .catch(() => {
      // The run will start its own, and report the failure if it happens again.
      if (sparePython === spare) sparePython = null;
    });
}

async function takeSandbox({ path, files }: Task): Promise<Sandbox> {
  if (languageOf(path) === 'javascript') return openSandbox(await javascriptProgram(path, files));
  const python = sparePython ?? startPython();
  sparePython = null;
  return python;
}

function refusal({ path, files }: ScriptJob): ScriptResult | null {
  if (!files.some((file) => file.path === path)) return notAvailable(`this skill has no file ${path}.`);
  if (languageOf(path)) return null;
  const kind = isShellScript(path)
    ? 'is a shell script, and there is no shell here'
    : 'is not a script that can run here';
  return notAvailable(`${path} ${kind}. Only Python and JavaScript run.`);
}

/** Runs a script in a sandbox of its own. It never throws: a failure or a stop comes back in the result. */
export async function runScript(
  job: ScriptJob,
  signal: AbortSignal,
  onProgress?: (stage: string) => void,
): Promise<ScriptResult> {
  const refused = refusal(job);
  if (refused) return refused;

  let printed = '';
  const cutShort = (status: ScriptResult['status'], note: string): ScriptResult => ({
    status,
    output: withNotes(printed, note),
    written: [],
    read: [],
  });
  if (signal.aborted) return cutShort('stopped', '[Stopped.]');

  const task = taskFor(job);
  const opening = takeSandbox(task);
  let timer: ReturnType<typeof setTimeout> | undefined;
  let ended = false;

  return new Promise<ScriptResult>((resolve) => {
    signal.addEventListener('abort', () => resolve(cutShort('stopped', '[Stopped.]')), { once: true });
    timer = setTimeout(
      () => resolve(notAvailable('the sandbox did not start in this browser.')),
      START_SECONDS * 1000,
    );

    const run = async (): Promise<void> => {
      onProgress?.(languageOf(job.path) === 'python' ? m.stage.python() : m.stage.starting());
      const sandbox = await opening;
      await sandbox.ready;
      if (ended) return;
      clearTimeout(timer);
      const overdue = `[Stopped after ${LIMITS.seconds} seconds, the limit for a script.]`;
      timer = setTimeout(() => resolve(cutShort('timed-out', overdue)), LIMITS.seconds * 1000);
      onProgress?.(m.stage.running());
      const outcome = await sandbox.run(task, (text) => {
        if (printed.length <= LIMITS.outputCharacters) printed += text;
      });
      resolve(resultOf(task, printed, outcome));
    };
    run().catch((error: Error) => {
      resolve(
        error instanceof MissingRuntime
          ? notAvailable(error.message)
          : cutShort('failed', error.message.slice(0, 500)),
      );
    });
  }).finally(() => {
    ended = true;
    clearTimeout(timer);
    // A sandbox that failed to open has nothing to close, and `run` has reported it.
    opening.then(
      (sandbox) => sandbox.close(),
      () => undefined,
    );
  });
}
