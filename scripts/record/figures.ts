import { measureContext } from '../../src/agent/ledger';
import { observationOf } from '../../src/context/size';
import type { Model } from '../../src/models/model';
import { calibrate, type Observation } from '../../src/tokens/calibrate';
import type { Counter } from '../../src/tokens/counter';
import { estimate, scaleFor, type Scale } from '../../src/tokens/estimate';

const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;
const mean = (values: number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;

const errorOf = ({ text, tools, reported }: Observation, scale: Scale): number =>
  Math.abs(estimate(text, scale, 'text') + estimate(tools, scale, 'tool') - reported) / reported;

/** The same model, with its counts noted as it replies. */
export function watch(model: Model, counter: Counter): { model: Model; figures(): Record<string, string> } {
  const observations: Observation[] = [];

  const reply: Model['reply'] = async (request, options) => {
    const reply = await model.reply(request, options);
    if (!reply.usage) return reply;
    const segments = measureContext(request.context, counter);
    observations.push(observationOf(segments, reply.usage.input));
    return reply;
  };

  function figures(): Record<string, string> {
    const scale = scaleFor(model.info.id);
    // Each request is estimated from the reports before it, as in the app, and never from its own.
    const calibrated = observations.map((next, seen) =>
      errorOf(next, calibrate(scale, observations.slice(0, seen))),
    );
    return {
      'Requests with reported usage': String(observations.length),
      'Mean error of our estimate, before calibration': percent(
        mean(observations.map((each) => errorOf(each, scale))),
      ),
      'Mean error of our estimate, after calibration': percent(mean(calibrated.slice(1))),
    };
  }
  return { model: { ...model, reply }, figures };
}
