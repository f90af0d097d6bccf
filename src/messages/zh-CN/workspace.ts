import { messages } from '../messages.ts';

export default messages({
  untitled: '未命名',
  newer:
    '它由更新版本的 Skillpeel 生成（格式 {version, number}，当前版本最高支持 {latest, number}），已原样保留。更新 Skillpeel 后即可打开。',
  name: {
    empty: '名称不能为空，也不能是“.”或“..”。',
    forbidden: '名称中不能有 {character}。',
    tooDeep: '文件夹最多嵌套 {depth, number} 层。',
    secondEntry: '再加一个 SKILL.md 就成了另一个技能。',
    inTheWay: '与 {path} 冲突。',
  },
});
