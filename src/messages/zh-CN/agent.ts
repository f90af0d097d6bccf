import { messages } from '../messages.ts';

export default messages({
  agent: '智能体：{name}',
  settings: '智能体设置…',
  settingsHint: '查看还原的依据，修改系统提示词、窗口和预算。',
  catalog: {
    whole: '完整发送每张名片。',
    claudeCode: '超出预算时保留名称，从最少用的技能起去掉描述。',
    codex: '只发送名称。开启描述后，超出预算就均匀截断。',
    copilot: '预算内发完整名片；超出后只发名称，限 5,000 个字符；再超出就只报个数。',
  },
  loading: {
    'on-demand': {
      name: '按需加载',
      button: '加载：按需',
      summary: '模型看名片，自己挑选技能。',
    },
    'up-front': {
      name: '全部预加载',
      button: '加载：全部预加载',
      summary: '所有正文和关联文件都放进系统提示词。',
    },
    pinned: {
      name: '固定',
      button: '加载：固定',
      summary: '固定的正文始终发送，其余按需加载。',
    },
    'by-hand': {
      name: '手动',
      button: '加载：手动',
      summary: '不发技能目录，输入“/技能名”手动加载。',
    },
    router: {
      name: '路由',
      button: '加载：路由',
      summary: '先用关键词或语义匹配选好技能，再问模型。',
    },
    tools: {
      name: '技能即工具',
      button: '加载：技能即工具',
      summary: '每个技能是一个工具，在单独的请求里完成任务，规则不进入对话。',
    },
    'cards-only': {
      name: '只有描述',
      button: '加载：只有描述',
      summary: '有技能目录，但没有加载正文的工具。',
    },
    'cards-and-files': {
      name: '已加载正文',
      button: '加载：已加载正文',
      summary: '有技能目录和读文件的工具，但不能再加载别的正文。',
    },
    'no-skills': {
      name: '不用技能',
      button: '加载：不用技能',
      summary: '只有系统提示词。',
    },
  },
  more: '更多',
  fewer: '收起',
  unloading: '分步加载',
  unloadingHint: '你和模型都可以先卸载一个技能，再加载下一个。',
  scratch: '暂存文件夹',
  scratchHint: '技能之间可以不经对话直接传文件。',
  attach: '添加附件…',
  notAttached: '未能添加附件 {name}。',
  tooLarge: '文件超过了 {limit, number} MB。',
  several: '固定、优先级与冲突…',
});
