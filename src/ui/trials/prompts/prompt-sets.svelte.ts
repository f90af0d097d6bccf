import type { Desk } from '../../state/desk.svelte';
import { PromptSets as Sets } from '../../state/prompt-sets.svelte';

/** For `Desk.part`, until Trials is handed its sets. */
export class PromptSets extends Sets {
  constructor({ workspace, analysis, app }: Desk) {
    super({ workspace, analysis, notices: app.notices });
  }
}
