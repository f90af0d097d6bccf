import type { Decision, Remedy } from '../../agent/events';
import type { Host, ScriptRequest } from '../../agent/turn';
import type { ModelInfo } from '../../models/model';
import type { Question } from '../kit/question';
import type { Analysis } from './analysis/analysis.svelte';

/** A turn under way, in the chat or in Compare: what has streamed so far, and what it is waiting for. */
export class Live {
  text: string = $state('');
  /** What is taking the time, when it is not the model. */
  status: string = $state('');
  approval: Question<ScriptRequest, Decision> | null = $state.raw(null);
  /** About the tokens of the request that does not fit. */
  overflow: Question<number, Remedy> | null = $state.raw(null);

  readonly host: Host;

  constructor({ analysis }: { analysis: Analysis }, model: ModelInfo, signal: AbortSignal) {
    const ask = <About, Choice>(
      about: About,
      ifStopped: Choice,
      show: (question: Question<About, Choice> | null) => void,
    ): Promise<Choice> =>
      new Promise((resolve) => {
        const answer = (value: Choice): void => {
          show(null);
          resolve(value);
        };
        if (signal.aborted) return resolve(ifStopped);
        signal.addEventListener('abort', () => answer(ifStopped), { once: true });
        show({ about, answer });
      });
    const sandbox = (): Promise<typeof import('../../sandbox/run-script')> =>
      import('../../sandbox/run-script');

    this.host = {
      approve: async (request) => {
        // Python takes seconds to start, which the user can spend reading the question.
        (await sandbox()).warmUp(request.file);
        return ask<ScriptRequest, Decision>(request, 'refused', (question) => (this.approval = question));
      },
      runScript: async (job) => {
        const result = await (await sandbox()).runScript(job, signal, (stage) => (this.status = stage));
        this.status = '';
        return result;
      },
      chooseRemedy: (tokens) => ask<number, Remedy>(tokens, 'stop', (question) => (this.overflow = question)),
      // With no tokenizer the turn still runs, and it is the provider that says if a request does not fit.
      ...(analysis.canCount && {
        measure: (context) => analysis.measure(context, model),
        count: async (text) => (await analysis.ask((analyser) => analyser.tally([text])))[0]?.tokens ?? 0,
      }),
    };
  }
}
