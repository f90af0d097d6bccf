import { messages } from '../messages.ts';

export default messages({
  github: {
    title: '从 GitHub 导入',
    action: '导入',
    address: '公开仓库或其中文件夹的地址',
    note: '浏览器直接从 GitHub 获取技能，无需登录，也不会运行其中的任何内容。',
  },
  paste: {
    title: '粘贴 SKILL.md',
    action: '添加技能',
    label: '文件的全部内容',
    note: '也可以在文本框以外的地方直接粘贴到页面上。',
  },
  template: {
    title: '新建技能',
    action: '创建',
    name: '名称',
    called: '它将命名为 <code>{name}</code>。',
    choice: '模板',
    noName: '名称中至少要有一个文字或数字。',
    taken: '已经有名为 {name} 的技能。',
    added: '已添加 {name}',
  },
});
