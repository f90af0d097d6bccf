import { messages } from '../messages.ts';

export default messages({
  note: {
    label: '关于这个演示',
    shared: '这是别人分享的演示。一旦修改，就会生成你自己的副本。',
    front: '演示首页',
    copy: '现在是你自己的副本。',
    reset: '回到原演示',
    kept: '你的改动保存在工作区菜单的“{name}”中。',
    contents: '演示的内容',
    run: '一次运行',
    comparison: '对比',
    trial: '测试结果',
  },
  failed: {
    title: '无法打开演示',
    safe: '你自己的内容没有任何变化。',
    goOn: '跳过演示',
  },
  elsewhere: {
    title: '要打开其他网站上的演示吗？',
    asks: '这个链接要求 Skillpeel 从 <b>{host}</b> 获取文件，对方会看到你的网络地址。',
    safe: '它会作为新工作区打开，打开时不调用模型，也不运行脚本。',
    fetch: '获取并打开',
    fetching: '正在获取…',
  },
  badAddress: '#open= 后面必须是网上某个工作区文件的地址（http 或 https）。',
  unreachable: '连接不上 {host}，或者它不允许本页面读取文件。请先下载，再拖到这里。',
  status: '{host} 对 {path} 返回了 HTTP {status}。请检查地址。',
  site: {
    failed: '无法打开本站的演示。',
    replaced: '你上次访问之后，分享者更换了演示。',
    earlier: '之前的演示在工作区菜单里。',
    copy: '你的副本保存在工作区菜单的“{name}”中。',
    openCopy: '打开我的副本',
  },
  notCounted: '没能统计技能的词元数。',
  notDownloaded: '下载没有成功。',
});
