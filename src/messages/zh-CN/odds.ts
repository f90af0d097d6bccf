import { messages } from '../messages.ts';

export default messages({
  under: '不到 1%',
  over: '超过 99%',
  atMost: '至多 {percent}',
  end: '（回答结束）',
  ofCards: '模型选中各张名片的概率：',
  none: '都不选',
});
