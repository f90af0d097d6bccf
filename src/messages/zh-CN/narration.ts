import { messages } from '../messages.ts';

export default messages({
  prompt: '你提出问题。这时模型只看得到各个技能的名称和描述。',
  load: '它选中了 {name}，于是加载这个技能的指令。',
  read: '指令提到了 {file}，它便去读这个文件。',
  reply: '它给出回答。斜线部分从未发送，不占词元。',
  script: '它运行了脚本。发回模型的只有输出。',
  fork: '技能在子智能体里运行，只带回结果。',
  tool: '它调用了工具，结果加入上下文。',
  room: '一部分文本移出上下文，腾出空间。',
});
