import { mainThread, newChat, turn, withChat } from './chat.js';
import { english } from './text.js';

const [FEW, MANY] = [10, 100];

export default async function turns(context) {
  let seed = 0;
  const [few, many] = await withChat(
    context.browser(),
    () => [english(400, seed++)],
    0,
    async (page) => {
      const chat = async (count) => {
        const { busy } = await mainThread(page, async () => {
          for (let at = 1; at <= count; at++) await turn(page, `Question ${at}?`);
        });
        await newChat(page);
        return busy;
      };
      // The first chat loads and warms the code, which would flatter the ratio.
      await chat(FEW);
      return [await chat(FEW), await chat(MANY)];
    },
  );
  const figures = `${Math.round(many)} ms for ${MANY} turns, ${Math.round(few)} ms for ${FEW}`;
  return [{ measure: 'Main thread for a long chat', figures, ratio: many / few, atMost: 12 }];
}
