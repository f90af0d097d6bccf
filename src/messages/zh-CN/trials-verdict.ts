import { messages } from '../messages.ts';

export default messages({
  fraction: '{count}/{of, number}',
  variant: {
    eager: '{letter}（1% 规则）',
    neutral: '{letter}（中性）',
  },
  keywordMatcher: '关键词匹配，不是语言模型',
  meaningMatcher: '语义匹配（{id}），不是语言模型',
  outcome: {
    expected: '符合预期',
    wrong: '选错技能',
    missed: '漏触发',
    failed: '请求失败',
  },
  kind: {
    descriptions: {
      title: '描述',
      summary: '换一种写法，会不会选得更准？',
    },
    catalog: {
      title: '谁抢了谁的提示词',
      summary: '按工作区的现状运行，看每个技能的提示词去了哪里。',
    },
    growth: {
      title: '技能变多以后',
      summary: '逐步加入其他技能，看还能不能选对。',
    },
    instruction: {
      title: '中性指令与 1% 规则',
      summary: '告诉模型：哪怕只有 1% 的可能用得上，也要加载技能。漏触发会变少，误触发会变多。',
    },
  },
  descriptionsOf: '{name} 的描述',
  tookIt: '被 {names} 抢走',
  noSkill: '不用技能',
  notSkill: '不是 {name}',
  nonePicked: '未选技能',
  headline: {
    none: '没有结论',
    close: '难分高下',
    worseFor: '{name} {others, plural, =0 {} other {和另外 # 个技能}}变差了',
    noWorse: '没有变差',
    noShorter: '没有变差，也没有变短',
    shorter: '更短，而且没有变差',
    theseShorter: '{letters} {count, plural, =1 {更短} other {都更短}}，而且没有变差',
    betterThanA: '{letters} {count, plural, =1 {比} other {都比}} A 好',
    better: '{letter} 更好',
  },
  changes: {
    tooFew: '{letter} 的 {planned, number} 对测试只成功了 {pairs, number} 对，不足以下结论。',
    none: '换成 {letter} 后，各条提示词的结果都没变。',
    some: '换成 {letter} 后，{gained, plural, =0 {没有提示词变好} other {# 条提示词变好}}，{lost, plural, =0 {没有一条变差} other {# 条变差}}。',
  },
  accuracy: {
    same: '这次准确率持平，真实变化很可能在 {low} 到 {high} 个百分点之间。',
    up: '准确率提高 {size, number} 个百分点，真实变化很可能在 {low} 到 {high} 个百分点之间。',
    down: '准确率下降 {size, number} 个百分点，真实变化很可能在 {low} 到 {high} 个百分点之间。',
  },
  savesNothing: '没有节省词元。',
  saves: '每次请求少用 {count, number} 个词元。',
  costs: '每次请求多用 {count, number} 个词元。',
  harmed:
    '{names} {more, plural, =0 {} other {和另外 # 个技能}}{count, plural, =1 {} other {都}}漏掉了自己的大半提示词。',
  rulesOut: '可以排除下降 {margin, number} 个百分点及以上的可能。',
  uncompared: '{count, number} 条提示词期望的是新增的技能，未参与对比。',
  overfits:
    '它只在改写时参考过的提示词上变好，其余的没有。几个技能的职责可能有重叠，这靠改措辞解决不了：先定下这类请求归谁管。',
  advice: {
    moreChanges: '再有 {count, number} 条提示词只有 {letter} 选对，就能下结论。',
    morePrompts: '至少要 {count, number} 条提示词，才能说明 {letter} 没有变差。',
    noLead: '不分上下。加些近似反例，或者改得大胆一些。',
  },
  againstA: '{letter} 对比 A：{p}。',
  method:
    '“更好”依据以提示词为单位的精确双侧符号检验，显著性水平 5%，经 Holm 校正。“很可能”的范围是 Tango 95% 区间；“没有变差”指整个区间都高于 −{margin, number} 个百分点。失败的请求不计入任何比率。',
  obstacle: {
    noSkills: '请先在演练场里启用至少一个技能。',
    noPrompts: '请先添加或导入提示词。',
    noDescription: '请为 {letter} 写一段描述。',
    badName: '{letter} 的名称不能为空，也不能有空格或斜杠。',
    nameTaken: '已经有一个技能或其文件夹叫 {name}。',
  },
  caution: {
    twins: '在模型看来，{first} 和 {second} 没有区别。',
    noCard: '在这个智能体下，{letter} 没有名片。',
    cut: '受这个智能体的技能目录预算所限，{letter} 会被截断。',
    nameOnly: '受这个智能体的技能目录预算所限，{letter} 只会列出名称。',
    dropped: '受这个智能体的技能目录预算所限，{letter} 不会被列出。',
    tooFew: '提示词太少，得不出结论：至少要有 {fewest, number} 条一起变好或变差。',
    smallSet: '提示词偏少：{prompts, number} 条里要有 {fewest, number} 条一起变好或变差，才有结论。',
    noNearMisses: '缺少近似反例（看着像，其实不该触发的提示词），什么都抢的描述就会胜出。',
    noOwnPrompts: '没有提示词预期选中 {name}，所以测不出漏触发。',
    sharedName:
      '技能目录中的同名技能算作一个，不区分选中的是哪个。请给其中一个改名，或将它排除：{names}{more, plural, =0 {。} other { 等。}}',
    strays:
      '略去 {count, number} 条提示词，它们指定的技能不存在或未启用：{names}{more, plural, =0 {。} other { 等。}}',
    seen: '{count, number} 条提示词不计入结论：模型改写时见过它们。',
    readsNoInstruction: '这个选择器不读指令。请连接语言模型。',
    noRoomToGrow: '请多导入些技能，技能目录才能变大。',
    overQuota:
      '共 {requests, number} 次请求，超过这个免费模型每天 {quota, number} 次的限额。明天可以接着运行。',
  },
  problem: {
    untrained: '部分训练用的测试还没有结果。先运行完，再试一次。',
    'no-mistakes': '在训练提示词上，A 对这个技能没有选错过。加些更难的提示词，再试一次。',
    'no-description': '模型的回复不能用作描述。再试一次，或换个模型。',
    'no-prompts': '模型的回复里没有带标注的新提示词。再试一次，或换个模型。',
  },
  edited: {
    skills: '运行之后，技能有改动。',
    variants: '运行之后，方案有改动。',
    prompts: '运行之后，提示词有改动。',
    agent: '运行之后，智能体有改动。',
  },
});
