import { messages } from '../messages.ts';

export default messages({
  added: '已添加 {path}',
  renamed: '已将 {from} 重命名为 {to}',
  deleted: '已删除 {path}',
  undid: '已撤销“{label}”，并丢弃其后的编辑',
  notice: '{label}。',
  notChanged: '没有做任何修改。',
  notUndone: '没有撤销。',
  undoAnyway: '撤销并丢弃这些编辑',
  obstacle: {
    edited: '{path} 之后又被编辑过。',
    gone: '{path} 之后已被重命名或删除。',
    'in-the-way': '{path} 已被占用。请先将它重命名或删除。',
  },
  skillGone: '它已被删除，可能是在另一个标签页里删的。',
  pathTaken: '{path} 处已经有一个技能。',
  oldLabels: '提示词的标注仍在用旧名称。',
});
