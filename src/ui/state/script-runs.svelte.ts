/** A script that is run from the editor leaves no log, so this is how a lesson knows of it. */
export class ScriptRuns {
  succeeded: number = $state(0);
}
