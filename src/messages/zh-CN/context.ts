import { messages } from '../messages.ts';

export default messages({
  source: {
    system: '系统和工具',
    catalog: '技能目录（{listed, number} 个）',
    cards: '工具里的名片',
    body: '{name} 的正文',
    file: '{file}',
    prompt: '你',
    answer: '回答',
    reasoning: '推理',
    call: '工具调用',
    receipt: '工具结果',
    error: '工具报错',
    unloaded: '已卸载',
    attached: '附件',
    scratch: 'scratch/{file}',
    fork: '{name} 的结果',
    output: '{file} 的输出',
    filler: '填充文本',
    summary: '摘要',
    conclusions: '结论',
  },
  joined: {
    system: '系统和工具',
    catalog: '技能目录',
    body: '{count, number} 份正文',
    file: '{count, number} 个关联文件',
    conversation: '对话',
  },
});
