import type { ToolCall } from '../../src/context/context';
import type { Model } from '../../src/models/model';

/** The one idea that a small model cannot show: running a skill's script. The figures are the script's. */
export const SCRIPT_EXAMPLE: (ToolCall | string)[] = [
  { tool: 'load_skill', input: { name: 'sales-analysis' } },
  { tool: 'run_script', input: { skill: 'sales-analysis', path: 'scripts/summarize.py' } },
  `Bottom line: East had the highest revenue, at $54,915.

- That is 42.2% of the $130,000 total.
- North came second, with $37,040 (28.5%).

Worth a look: 27.5% of Lamp orders were refunded.`,
];

/** Plays written replies in order. It carries no model's name and reports no usage. */
export function scriptedModel(replies: readonly (ToolCall | string)[]): Model {
  let played = 0;
  return {
    info: { kind: 'scripted', provider: 'scripted', id: 'scripted example', window: null, price: null },
    async reply() {
      const reply = replies[played++];
      if (reply === undefined) throw new Error('A scripted example ran out of replies.');
      const part =
        typeof reply === 'string'
          ? ({ type: 'answer', text: reply } as const)
          : ({ type: 'call', id: `call_${played}`, ...reply } as const);
      return { parts: [part], usage: null, failure: null };
    },
  };
}
