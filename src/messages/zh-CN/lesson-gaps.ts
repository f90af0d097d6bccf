import { messages } from '../messages.ts';

export default messages({
  gone: '这一课的第 {step, number} 步要用一个已不存在的技能，请修改这一步。',
  leftOut: '这一课的第 {step, number} 步要用 {name}，但没有勾选它，请勾选。',
  off: '这一课的第 {step, number} 步要用 {name}，但它已停用，请重新启用。',
  noFile: '这一课的第 {step, number} 步要打开 {path}，但它已不存在，请修改这一步。',
  noAnswers: '这一课的第 {step, number} 步是选择题，但没有选项，请补上。',
  noPhrases: '这一课的第 {step, number} 步要查找词语，但一个也没有列出，请补上。',
  noPromptSet: '这一课的第 {step, number} 步要运行提示词，但你的提示词不会随课发出。请在“提示词集”里勾选。',
  noPromptFiles:
    '这一课的第 {step, number} 步要运行提示词，但技能文件夹之外的文件不会随课发出。请先在“触发测试”里导入，再回到这里勾选。',
});
