import { messages } from '../messages.ts';

export default messages({
  none: '这个技能没有提到其他技能、工具或软件包。',
  kind: {
    skill: '技能',
    tool: '工具',
    import: '导入',
    compatibility: '兼容性',
    version: '版本',
  },
  absent: {
    skill: '不在此工作区',
    tool: '这里不提供',
    import: '沙箱里没有',
  },
  state: {
    met: '已满足',
    off: '已停用',
    unlisted: '此智能体未列出',
    'other-agent': '指定了其他智能体',
    unknown: '未检查',
  },
});
