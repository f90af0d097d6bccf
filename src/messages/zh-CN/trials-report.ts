import { messages } from '../messages.ts';

export default messages({
  heading: '触发测试',
  headingOf: '{name} 的触发测试',
  withVerdict: '{heading}：{verdict}',
  unfinished: '这些测试还没有运行完。',
  range: '{low}～{high}',
  column: {
    variant: '方案',
    skill: '技能',
    description: '描述',
    right: '选对的提示词',
    interval: '95% 区间',
    missed: '漏触发',
    falselyTriggered: '误触发',
    failed: '失败的请求',
    prompt: '提示词（有变化的在前）',
    expected: '预期',
  },
  moreAstray: '另有 {count, number} 条提示词选错。',
  source: '{model}，智能体配置为“{profile}”，{date}。',
  size: '{prompts, number} 条{heldOut, select, true {留出的} other {}}提示词{labelled, plural, =0 {} other {（# 条由模型标注）}}，各测 {repeats, number} 遍，随机种子 {seed}。',
  method: '区间采用 Wilson 法，以提示词为单位。由 Skillpeel 生成。',
});
