import { messages } from '../messages.ts';

export default messages({
  menu: {
    title: '工作区',
    demo: '演示',
    empty: '新建空白工作区',
    samples: '用示例新建',
    open: '打开工作区文件…',
    rename: '重命名…',
    duplicate: '创建副本',
    remove: '删除此工作区',
  },
  rename: {
    title: '重命名工作区',
    label: '名称',
    action: '重命名',
    empty: '名称不能为空。',
  },
  names: {
    copy: '{name} 副本',
    myCopy: '{name}（我的副本）',
    olderTab: '{name}（来自旧版标签页）',
  },
  state: {
    saved: '已保存',
    saving: '保存中',
    failed: '未保存：下载备份',
  },
  notSaved: {
    full: '未保存：浏览器的存储空间已满。先下载备份，再删除一个工作区腾出空间。',
    refused: '未保存：浏览器不允许存储。其他功能不受影响，关闭标签页前请下载备份。',
    other: '未保存。',
    next: '关闭标签页前请下载备份。',
  },
  backup: {
    download: '下载备份',
    making: '正在生成备份…',
    failed: '备份没能生成（{reason}）。请改从技能列表下载技能。',
  },
  conflict: {
    file: '两个标签页同时修改了 {skill} 的一个文件。两份内容都已保留，较早的一份现在是 {path}。',
    item: '两个标签页同时修改了同一项内容，两个版本都已保留。',
  },
  lost: {
    note: '“{workspace}”中有 {count, number} 条记录已损坏，没有载入（{records}）。其余内容完好。',
    at: '{record} 的 {field}',
    download: '下载未载入的内容',
  },
  opening: '正在打开 {file}…',
  opened: '已将 {file} 作为新工作区打开。',
  fileFailed: '无法打开 {file}。',
  namedFailed: '无法打开“{name}”。',
  openFailed: '无法打开这个工作区。',
  gone: '它已被删除。',
  startsEmpty: '先给你一个空白工作区。',
  deleted: '已删除工作区“{name}”。',
  olderTab:
    '有一个标签页仍在使用旧版 Skillpeel，它的改动保存在工作区“{name}”中。如果那个标签页还开着，请刷新它。',
  rescue: {
    title: '无法显示“{name}”',
    safe: '里面的内容都还在。',
    retry: '用空白对话重试',
    leave: '转到新工作区',
  },
});
