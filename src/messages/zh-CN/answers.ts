import { messages } from '../messages.ts';

export default messages({
  columns: {
    'no-skill': {
      title: '不用技能',
      hint: '只有系统提示词。',
    },
    description: {
      title: '只有描述',
      hint: '有技能目录，没有工具。',
    },
    body: {
      title: '已加载正文',
      hint: '技能目录加上这份正文，关联文件可以读取。',
    },
    among: {
      title: '混在所有正文中',
      hint: '这份正文在前，其余正文在后。',
    },
    'up-front': {
      title: '全部预加载',
      hint: '所有正文和关联文件都放进系统提示词。',
    },
  },
  before: '修改前的正文',
  long: {
    start: '正文在开头',
    middle: '正文在中间',
    end: '正文在末尾',
  },
  without: '去掉“{section}”',
  pair: '先 {first}，后 {second}',
  pairWins: '先 {first}，后 {second}；{winner} 优先',
  question: {
    section: '{name} 的哪个章节改变了概率？',
    conflict: '两条规则冲突时，听哪一条？',
    weaken: '混在其他正文里，或放在长上下文中，规则会变弱吗？',
    body: '{name} 的正文改变了什么？',
  },
  mark: {
    words: '{count, number} 个词',
    characters: '{count, number} 个字符',
    badPattern: '这不是有效的正则表达式：{said}。',
    slowPattern: '正则表达式运行太久，已被终止。',
    simplify: '请写得简单一些。',
    unclear: '评审模型没有给出明确结论。',
    notJudged: '未评审。',
  },
  evalsFault: {
    'too-large': '文件超过 5 MB。请只保留需要的用例。',
    binary: '这不是文本文件。请选择 evals.json。',
    syntax: '这不是有效的 JSON。请修正后重试。',
    'no-checks': '文件里没有检查项。每个用例都需要“expectations”“assertions”或“expected_output”。',
  },
  badLine: '第 {line} 行不是有效的 JSON。请修正后重试。',
});
