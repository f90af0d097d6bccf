import { messages } from '../messages.ts';

const PLACE =
  '{listed, select, true {{list}下的} other {}}第 {number} {unit, select, row {行} line {行} other {项}}';

export default messages({
  ownSet: '技能自带的提示词',
  sampleSet: '示例提示词',
  inFile: '{file}：{text}',
  refusal: {
    'too-large': '文件超过 5 MB。请拆分。',
    'not-text': '这不是文本文件。如果是电子表格，请另存为 .xlsx 或 CSV。',
    'other-format': '不支持这种格式。请使用 JSON、YAML、CSV、.xlsx、Markdown 或纯文本。',
    'not-workbook': '这不是 .xlsx 工作簿，或者已损坏、设有密码。请重新保存，或另存为 CSV。',
    aliases: 'YAML 别名缺失或展开过多。请把提示词完整写出。',
    'no-prompts': '其中没有提示词。每条都要有“query”，以及“should_trigger”或“expected_skill”。',
    'no-files': '这些技能没有自带提示词文件（如 evals/evals.json）。请用 --prompts 指定。',
  },
  tooMany: '一个提示词集最多 {most, number} 条。请拆分。',
  syntax: '第 {line} 行不是有效的 {format}：{said}。',
  elsewhere: '它的测试在另一个文件{path}中。请改用那个文件。',
  twinColumns: '有两列都叫{name}。请删除或重命名其中一列。',
  badMapping: '--map 应写成 FIELD=MEANING，不能是{text}。可用的含义有：{meanings}。',
  noSkill: {
    page: '其中没有写明提示词针对哪个技能。请选择一个。',
    command: '其中没有写明提示词针对哪个技能。请用 --skill 指定。',
  },
  noPromptColumn: {
    page: '看不出哪一列是提示词。请选择。',
    command: '看不出哪个字段是提示词：{columns}。请用 --map FIELD=prompt 指定。',
  },
  unread: {
    column: '字段{name}可能是标注（{examples}），但含义不明。',
    list: '看不出{name}下的提示词预期什么结果。',
    value: '标注{name}既不是“是”，也不是“否”。',
  },
  choose: '请选择它的含义。',
  map: {
    column:
      '如果它表示是否应选中该技能，请加上 {flag}；也可用 =inverse、=expected（技能名）、=forbidden 或 =ignore。',
    list: '如果它们不应选中该技能，请加上 {flag}；也可用 =yes、=none（不选任何技能）、=skill（它是技能名）、=plain 或 =ignore。',
    value: '如果它表示不应选中该技能，请加上 {flag}；也可用 =yes、=none（不选任何技能）或 =ignore。',
  },
  wideRow: `${PLACE}的单元格比表头多。含有{separator}的提示词请加上引号。`,
  twoLabels: `${PLACE}和{otherListed, select, true {{otherList}下的} other {}}第 {otherNumber} {otherUnit, select, row {行} line {行} other {项}}对同一条提示词的标注不一致。请只保留一个。`,
  row: {
    'open-quote': `${PLACE}的引号没有闭合。请补上，或连写两个引号（""）。`,
    'several-prompts': `${PLACE}应只有一条提示词，却有多段文字。请只保留一段。`,
    'no-label': `${PLACE}没有标注，而其余都有。请补上，或删除它。`,
    'no-subject': `${PLACE}没有写技能，而其余都写了。请补上：合并的单元格只对第一行有效。`,
    contradiction: `${PLACE}的标注互相矛盾。请只保留一个。`,
  },
  interpreted: '{files} 的标注可能有误（{reasons}）：{tally}。',
  reason: {
    'other-skill': '路径或标题可能指向别的技能',
    backslash: '反斜杠未转义',
    yaml: 'YAML 有空值或缺少引号',
    layout: '按排版推断',
    comments: '含注释或标题行',
    lines: '部分行有歧义',
    form: '字段多余或写法不常见',
  },
  passedOver: '未作为提示词读取：{paths}{more, plural, =0 {} other {，另有 # 个}}。',
  rename: '提示词请放在 evals/trigger_cases.json 中。',
  tally: '{label} {count, number} 条',
  counted: {
    empty: '{count, number} 行没有提示词，已略去。',
    repeated: '{count, number} 条提示词重复，已略去。',
    blank: '{count, number} 个标注为空，按“不用技能”处理。合并的单元格只对第一行有效。',
    assumed: '{count, number} 条提示词没有标注，视为应选中所属的技能。',
    proposed: '{count, number} 条提示词的预期回答是转交别处，已据此推测标注。',
    several: '{count, number} 条提示词预期或排除多个技能，暂取其中一个。',
  },
  named: {
    disputed: '{count, number} 条提示词在两个文件中标注不同，只保留了一个标注：{names}。',
    'kept-labels': '这些提示词在集中已有不同的标注，保留了原标注：{names}。',
    'unused-columns': '未使用的字段：{names}。',
    'unused-lists': '已略去：{names}。',
    'unused-mappings': '没有字段叫这个名字且能取这个含义，这些 --map 未生效：{names}。',
    'unknown-skills': '标注中的这些技能不在这里：{names}。',
    'left-out':
      '{count, number} 行没有被当作提示词：{names}。如要保留，请在行首加上“提示词：”，并把整条提示词写在这一行里。',
    'twin-keys': '同一对象中有重复的键，只读取了最后一个值：{names}。请把它们合并。',
    unlisted: '{count, number} 处文字不在列表中，已略去：{names}。如果是提示词，请写成列表。',
    'as-labels': '冒号前的文字被当作标注：{names}。如果它属于提示词，请给整行加上引号。',
    'as-prompts':
      '形似标注的文字被保留在提示词中：{names}。如果它是标注，请改写为“（应触发）”或“（不应触发）”。',
    'as-remarks':
      '部分文字被当作备注而略去：{names}。如果它属于提示词，请给整条提示词加上引号。如果它是标注，请只写技能名称，或写“（不应触发）”。',
    'as-one': '多行代码块被当作一条提示词：{names}。如果每行各是一条提示词，请改写为列表。',
    'after-prompt': '这些行被当作提示词，但也可能是上一条的备注：{names}。如要略去，请在行首加上“备注：”。',
    unattached:
      '这些行没有被当作上一行的标注，可能标到了其他提示词上：{names}。请在每条提示词前加上“提示词：”。',
    overruled:
      '这些行没有改变任何标注，因为前面已有一行为其下所有提示词指定了同一字段：{names}。请改用标题写出每个技能的名称，如“# plant-care”。',
    unlabelled:
      '{names}中没有找到带标注的提示词，已略去。如果其中是提示词，请写在“正例”或“反例”标题之下，或为每条写上“query”和“expected_skill”。',
    unfollowed: '它的测试放在{names}中，该文件未被读取，因此不含这些提示词。',
  },
});
