import { messages } from '../messages.ts';

export default messages({
  done: '完成',
  place: {
    system: '技能目录放在系统提示词里。',
    developer: '技能目录放在开发者消息里。',
    reminder: '技能目录放在第一条用户消息里。',
  },
  loadsByTool: '模型用 <code>{tool}</code> 加载技能。',
  loadsByReading: '模型通过读文件来加载技能。',
  ourWords: '请求的结构与这个智能体一致，措辞则是我们自拟的。',
  approximate: {
    noBudget: '它不设预算，窗口 2% 处的那条线只是通行的建议。',
    claudeCode:
      '哪些技能最少用，取决于各人的使用记录，所以这里由你排序。用户反馈的预算有 6,000、8,000 和 30,000 个字符。',
    codex: 'Codex 通过 shell 读文件，这里给模型的是 read_file 工具。',
    copilot: '这是开启实验性技能工具后的行为，各项上限来自用户反馈。不开启时，模型直接读文件，也没有预算。',
  },
  descriptions: '同时发送描述',
  descriptionsSetting: '在真实的智能体里，这项设置是 <code>{setting}</code>。',
  systemPrompt: '系统提示词',
  chinese: '改用中文提示词',
  pinsOff: '当前的加载方式不使用这些固定技能。<link>启用固定</link>',
  restore: '恢复默认提示词',
  window: '上下文窗口（词元）',
  budget: {
    tokens: '技能目录预算（词元）',
    characters: '技能目录预算（字符）',
    'bytes ÷ 4': '技能目录预算（字节 ÷ 4）',
  },
  requests: '每轮请求数上限',
  badNumber: '请输入正整数，如 8000 或 8k。',
  eager: '告诉模型：哪怕只有 1% 的可能用得上，也要加载技能',
  mostUsed: {
    title: '最常用',
    about: '这些技能的描述保留到最后，其余的从列表末尾起依次去掉。',
    add: '添加常用技能',
  },
  order: {
    up: '上移 {name}',
    remove: '从列表中移除 {name}',
  },
  several: '多个技能',
  pinned: {
    title: '固定',
    about: '它们的正文按此顺序放进系统提示词，其余按需加载。',
    add: '固定技能',
  },
  priority: {
    title: '优先级',
    about: '系统提示词会写明：有冲突时，以排在前面的为准。',
    add: '设为优先',
  },
  conflicts: {
    title: '冲突',
    first: '第一个技能',
    second: '第二个技能',
    list: '列出冲突',
    needsModel: '连接语言模型后，可以让它列出两篇正文中互相矛盾的规则。',
    asking: '正在询问 {model}…',
    judged: '<tag>由模型判断</tag> {model}',
  },
});
