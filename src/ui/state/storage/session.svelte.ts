import { isOwnToTab } from '../../../workspace/fields';
import type { Baseline } from '../../../workspace/storage/baseline';
import type { Header } from '../../../workspace/storage/rows';
import { Saver, type SaverOptions, type SaveState } from '../../../workspace/storage/saver';
import type { OpenWorkspace } from '../open-workspace.svelte';

type Services = Pick<SaverOptions, 'database' | 'onNews'> & { onSettled(session: Session): void };

/** A workspace that this tab has opened. It goes on saving after another is shown, since a run may still be ending. */
export class Session {
  readonly workspace: OpenWorkspace;
  readonly header: Header;
  readonly saver: Saver;

  state: SaveState = $state.raw({ is: 'saved' });
  /** The user has changed it in this tab, so it is worth a warning if it cannot be saved. */
  edited = false;

  constructor(workspace: OpenWorkspace, header: Header, services: Services, baseline?: Baseline) {
    const onState = (state: SaveState): void => {
      // A new try is no news until it has worked.
      if (state.is === 'saving' && this.state.is === 'failed') return;
      const wasFailing = this.state.is === 'failed';
      this.state = state;
      if (state.is === 'saved' || (state.is === 'failed' && !wasFailing)) services.onSettled(this);
    };
    this.workspace = workspace;
    this.header = header;
    this.saver = new Saver({ ...services, header, baseline, subject: workspace, onState });
    workspace.subscribe((unit) => {
      this.edited ||= !isOwnToTab(unit);
      this.saver.changed(unit);
    });
  }
}
