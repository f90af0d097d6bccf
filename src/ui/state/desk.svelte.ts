import { Analysis } from './analysis/analysis.svelte';
import type { CountSources } from './analysis/protocol';
import { keepBeforeEdits } from './before-edits.svelte';
import { Chat } from './chat.svelte';
import { followRenames } from './follow-renames.svelte';
import { Importer } from './import/importer.svelte';
import type { Connection } from './model/connection.svelte';
import type { Notices } from './notices.svelte';
import type { OpenWorkspace } from './open-workspace.svelte';
import type { Route } from './route.svelte';
import { RunLedger } from './run-ledger.svelte';
import { Scales } from './scales.svelte';
import { ScriptRuns } from './script-runs.svelte';
import { Selection } from './selection.svelte';
import { SkillEdits } from './skill-edits.svelte';
import type { Library } from './storage/library.svelte';
import { Timeline } from './timeline.svelte';

interface Uses {
  route: Route;
  notices: Notices;
  connection: Connection;
  library: Library;
}

/**
 * Builds the state of one open workspace, each part from those above it. Only components read it: a class is
 * handed its parts. Make it in a component, whose end also ends the parts' effects and their work.
 */
export class Desk {
  readonly workspace: OpenWorkspace;
  readonly timeline: Timeline;
  readonly selection: Selection;
  readonly scales: Scales;
  readonly analysis: Analysis;
  readonly runLedger: RunLedger;
  readonly chat: Chat;
  readonly edits: SkillEdits;
  readonly importer: Importer;
  readonly scriptRuns = new ScriptRuns();

  constructor(app: Uses, workspace: OpenWorkspace, countSources?: CountSources) {
    const { route, notices, connection, library } = app;
    this.workspace = workspace;
    const timeline = (this.timeline = new Timeline(workspace));
    const selection = (this.selection = new Selection(workspace, timeline.recordedPick));
    const scales = (this.scales = new Scales({ workspace, timeline, connection }));
    const analysis = (this.analysis = new Analysis({ workspace, timeline, scales, countSources }));
    this.runLedger = new RunLedger({ timeline, scales, analysis });
    this.chat = new Chat({ workspace, timeline, analysis, connection, notices });
    const edits = (this.edits = new SkillEdits({ workspace, notices }));
    this.importer = new Importer({ workspace, selection, edits, library, route, notices });
    followRenames({ workspace, analysis, notices });
    keepBeforeEdits({ workspace });
  }
}
