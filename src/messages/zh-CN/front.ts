import { messages } from '../messages.ts';

export default messages({
  download: '{count, plural, =1 {下载技能} other {下载 # 个技能}}',
  inside: '深入了解',
  insideLesson: '深入了解：开始上课',
  opening: '正在打开 Skillpeel，需要启用 JavaScript。',
  cut: '全文 {length, number} 个字符，这里只是开头。',
  rest: '点“深入了解”阅读全文。',
  foot: '技能是一个装着指令的文件夹，AI 智能体在任务需要时才去读它。本页由 Skillpeel 生成。',
  install: {
    title: '如何安装',
    steps:
      '解压下载的文件，把其中的{count, plural, =1 {文件夹} other {各个文件夹}}移到智能体的技能文件夹，然后新建对话。',
    inProject: '或项目中的 <code>{folder}</code>',
    warning: '智能体会照着技能行事，还可能运行其中的脚本，请先读一遍。',
  },
  catalog: {
    title: '技能目录：{count, number} 个技能',
    more: '还有 {count, number} 个',
    inDownload: '另有 {count, number} 个在下载的文件里。',
  },
  example: {
    title: '示例',
    titleWith: '示例：{skills}',
    sides: '显示哪个回答',
    with: '使用技能',
    withoutTab: '不用技能',
    without: '不用技能',
    withNone: '没有选中技能',
    picked: '选中了：{skills}。',
    nonePicked: '没有选中任何技能。',
    unanswered: '没有写出回答。',
    cardOnly: '“不用技能”的一侧，模型只看到了技能的描述。',
  },
  edited: '此后技能有过修改。',
  otherSamples: '实录用的是英文版示例技能，不是这里分享的文本。',
  evidence: '实测数据',
  cost: {
    one: '没用到时只占 <b>{tokens, number}</b> 个词元',
    many: '{count, number} 个技能的名片共 <b>{tokens, number}</b> 个词元',
    body: '选中后再加 {tokens, number} 个',
    bodies: '每选中一个技能，平均再加 {tokens, number} 个',
    counted: '按 {tokenizer} 计数，智能体配置：{profile}。',
  },
  picks: {
    right: '{of, number} 条提示词中选对 <b>{count}</b> 条',
    earlier: '改写之前，{of, number} 条中选对 {count} 条',
    nearMisses: '其中 {count, number} 条不应触发',
    edited: '此后有描述被修改过。',
    failed: '未计入 {count, number} 次失败的请求。',
    modelLabelled: '部分提示词由模型标注。',
  },
  checks: {
    pass: '{of, number} 个回答中有 <b>{count, number}</b> 个通过检查',
    without: '不用技能时，{of, number} 个中有 {count, number} 个通过',
    judged: '部分检查项由模型评审。',
  },
  odds: {
    first: '使用技能时，以“{word}”开头的概率：<b>{chance}</b>',
    after: '使用技能时，在“{before}”之后写出“{word}”的概率：<b>{chance}</b>',
    without: '不用技能时：{chance}。这是概率提升最多的词。',
  },
});
