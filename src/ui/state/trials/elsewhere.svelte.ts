import m from '#messages/trials-elsewhere';
import { zipSync } from 'fflate';
import { batchApiOf, batchFiles } from '../../../experiments/outside/batch-api';
import type { PickHandover } from '../../../experiments/outside/promptfoo/agents';
import { promptfooFolder } from '../../../experiments/outside/promptfoo/folder';
import { nextModel, onModel, rowsOf } from '../../../experiments/outside/rows';
import { takeResults } from '../../../experiments/outside/take-results';
import type { PickExperiment } from '../../../experiments/picks/experiment';
import { sentences } from '../../../messages/format';
import { describeHandIn, describeResultsRefusal, describeTaken } from '../../../wording/outside';
import { download } from '../../kit/download';
import { messageOf } from '../notices.svelte';
import type { Runner } from '../runner.svelte';
import type { TrialHistory } from './trial-history.svelte';

interface Uses {
  runner: Pick<Runner<PickExperiment>, 'lend'>;
  history: Pick<TrialHistory, 'show'>;
}

/** What the last step came to. */
interface Said {
  lines: string[];
  commands?: string;
  tone?: 'warn' | 'bad';
}

const NOTHING_OPEN: Said = { lines: [m.nothingOpen()], tone: 'warn' };

/** One experiment's way out to another runner, and back. It is saved once something has gone out or come in. */
export class Elsewhere {
  readonly #uses: Uses;

  experiment: PickExperiment;
  busy: boolean = $state(false);
  said: Said | null = $state.raw(null);

  constructor(uses: Uses, experiment: PickExperiment) {
    this.#uses = uses;
    this.experiment = $state.raw(experiment);
  }

  downloadBatch(): Promise<void> {
    return this.#step(async (handover) => {
      const model = nextModel(handover);
      const api = model && batchApiOf(model);
      if (!model || !api) return [NOTHING_OPEN];
      let [count, path] = [0, ''];
      for await (const file of batchFiles(api, rowsOf(onModel(handover, model)))) {
        download(`skillpeel-batch-${++count}.${api.extension}`, file.content);
        ({ path } = file);
      }
      const { text, commands } = describeHandIn(api, path);
      return count > 0
        ? [{ lines: [text], commands }, handover.experiment]
        : [NOTHING_OPEN, handover.experiment];
    });
  }

  downloadFolder(): Promise<void> {
    return this.#step(async (handover) => {
      const files = await promptfooFolder(handover);
      if (files.length === 0) return [NOTHING_OPEN];
      const entries = files.map(({ path, bytes }) => [`skillpeel-promptfoo/${path}`, bytes]);
      download('skillpeel-promptfoo.zip', zipSync(Object.fromEntries(entries), { level: 1 }));
      return [{ lines: [m.unzip()] }, handover.experiment];
    });
  }

  read(files: readonly File[]): Promise<void> {
    return this.#step(async (handover) => {
      const taken = await takeResults(
        handover,
        files.map((content) => ({ name: content.name, content })),
      );
      if ('refusal' in taken)
        return [{ lines: [describeResultsRefusal(taken.file, taken.refusal)], tone: 'bad' }];
      const lines = describeTaken(taken);
      const isOurs = taken.answered + taken.failed.size + taken.unfinished.length + taken.repeated > 0;
      return [{ lines, tone: lines.length > 1 ? 'warn' : undefined }, isOurs ? taken.experiment : undefined];
    });
  }

  async #step(work: (handover: PickHandover) => Promise<[Said, PickExperiment?]>): Promise<void> {
    const { runner, history } = this.#uses;
    [this.busy, this.said] = [true, null];
    try {
      const saved = await runner.lend(this.experiment, async (handover) => {
        const [said, experiment] = await work(handover);
        this.said = said;
        return experiment;
      });
      if (saved) history.show((this.experiment = saved));
      this.said ??= { lines: [m.otherTab()], tone: 'warn' };
    } catch (error) {
      this.said = { lines: [sentences(m.failed(), messageOf(error))], tone: 'bad' };
    } finally {
      this.busy = false;
    }
  }
}
