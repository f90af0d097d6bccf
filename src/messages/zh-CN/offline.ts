import { messages } from '../messages.ts';

export default messages({
  title: '准备离线使用',
  parts: {
    app: '应用本身，含课程、示例和实录',
    editor: '代码编辑器',
    demo: '本站的演示',
    pyodide: 'Python，用于运行脚本',
    wllama: '浏览器内模型的引擎',
  },
  kept: '已缓存',
  notYet: '未缓存',
  about:
    '这些内容和你的工作区都存在这个浏览器里，更新后也不会丢。其中不含模型：可以在模型设置里选“<b>在浏览器内运行</b>”来下载，或者运行本地服务器。',
  notReady: '尚未就绪。',
  ready: '已就绪。以后没有网络也能打开这个地址。',
  impossible:
    '本页面无法缓存：这需要 https 或 localhost，并且浏览器允许。如果页面来自本机或教室的局域网，本来就不需要联网。',
  progress: '已缓存的文件',
  done: '完成',
  keep: '全部缓存',
});
