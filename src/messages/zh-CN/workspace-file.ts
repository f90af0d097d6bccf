import { messages } from '../messages.ts';

export default messages({
  notOurs: '这不是 Skillpeel 的工作区文件。工作区文件以 .skillpeel.json 结尾。',
  damaged: {
    field: '文件已损坏：{field} 缺失或无效。',
    cutShort: '文件已损坏：内容不完整，或者不再是有效的 JSON。',
    tooDeep: '文件已损坏：嵌套层数过多。',
    next: '请对方重发，或者换一份备份。',
  },
  badArchive: '文件不完整、已损坏，或者不是 Skillpeel 的备份。请换一份备份。',
  hugeEntry: '{path} 超过了 SKILL.md 的大小上限 {limit, number} MB。',
  tooLarge: '内容超过了 {limit, number} MB 的上限。请让分享者少选一些内容。',
  link: {
    newer: '这个链接由更新版本的 Skillpeel 生成。更新 Skillpeel 后即可打开。',
    damaged: '链接已损坏：它在传递途中被改动过。',
    cutShort: '链接被截断了：共 {sent, number} 个字符，只收到 {arrived, number} 个。',
    next: '请向分享者要完整的链接，或者要工作区文件。',
  },
});
