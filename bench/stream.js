import { mainThread, newChat, turn, withChat } from './chat.js';

const SIZES = [2000, 20_000];
const ROUNDS = 2;
/** Some 500 tokens a second, which is a fast model's pace. */
const PIECE = 20;
const GAP_MS = 10;
const LONG_TASK_MS = 50;

function list(size) {
  let text = '';
  for (let item = 1; text.length < size; item++)
    text += `- **Point ${item}**: check \`step_${item}\` and note it\n`;
  return text.match(new RegExp(`[^]{1,${PIECE}}`, 'g'));
}

export default async function stream(context) {
  let size = SIZES[0];
  const runs = SIZES.map(() => []);
  await withChat(
    context.browser(),
    () => list(size),
    GAP_MS,
    async (page) => {
      await turn(page, 'Load the late code.');
      for (let round = 0; round < ROUNDS; round++) {
        for (const index of SIZES.keys()) {
          size = SIZES[index];
          await newChat(page);
          runs[index].push(
            await mainThread(page, () => turn(page, 'List them.').then(() => page.waitForTimeout(300))),
          );
        }
      }
    },
  );
  const [small, large] = runs.map((each) => each.toSorted((a, b) => a.busy - b.busy)[0]);
  const longest = Math.min(...runs[1].map((run) => run.longest));
  const ms = (time) => `${Math.round(time)} ms`;
  return [
    {
      measure: 'Main thread for a streamed list',
      figures: `${ms(large.busy)} for 20 kB, ${ms(small.busy)} for 2 kB`,
      ratio: large.busy / small.busy,
      atMost: 12,
    },
    {
      measure: 'Its share of the stream’s time',
      figures: `${ms(large.busy)} of ${ms(large.clock)}`,
      ratio: large.busy / large.clock,
      atMost: 0.3,
    },
    {
      measure: 'Longest task while streaming',
      figures: longest ? ms(longest) : `none over ${LONG_TASK_MS} ms`,
      ratio: longest / LONG_TASK_MS,
      atMost: 1,
    },
  ];
}
