import { messages } from '../messages.ts';

export default messages({
  cancel: '取消',
  close: '关闭',
  stop: '停止',
  undo: '撤销',
  details: '详情',
  download: '下载',
  tryAgain: '重试',
  tokens: '{count, number} 个词元',
  skills: '{count, number} 个技能',
  files: '{count, number} 个文件',
  prompts: '{count, number} 条提示词',
  views: {
    playground: '演练场',
    catalog: '技能目录',
    compare: '对比',
    trials: '触发测试',
    learn: '课程',
  },
});
