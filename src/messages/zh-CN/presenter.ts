import { messages } from '../messages.ts';

export default messages({
  label: '演讲模式',
  back: '后退一步',
  forward: '前进一步',
  place: '{at, number}/{of, number}',
  replay: '重播',
  stop: '退出演讲',
  next: {
    run: '接下来：运行的第 {step, number} 步',
    prompt: '接下来：运行提示词',
    billed: '这个模型可能产生费用，只有点“运行”才会发送提示词。继续前进会跳过它。',
    step: '接下来：{title}',
    untitled: '接下来：本课的第 {step, number} 步',
    lesson: '下一课：{title}',
    finish: '接下来：结束本课',
    scroll: '用方向键或翻页笔滚动此页。',
    end: '运行到此结束。',
    start: '先运行一条提示词，再用方向键或翻页笔逐步查看。',
  },
});
