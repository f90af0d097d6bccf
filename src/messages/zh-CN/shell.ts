import { messages } from '../messages.ts';

export default messages({
  views: '视图',
  dismiss: '关闭提示',
  menu: {
    label: '显示',
    presenter: '演讲模式',
    presenterHint: '大号字体，用方向键逐步播放。',
    offline: '准备离线使用…',
    offlineHint: '适合没有网络的教室。',
    licences: '开源许可',
  },
  themes: { system: '跟随系统', light: '浅色', dark: '深色' },
  missing: {
    part: '这部分功能没能加载。请检查网络后<reload>刷新页面</reload>，你的内容已保存。',
    file: '{path} 没能加载。请检查网络后刷新页面。',
    lessons: '课程没能加载。请检查网络后刷新页面。',
    demo: '本站的演示没能加载。请检查网络后刷新页面。',
    language: '界面语言“{language}”没能加载。请检查网络后刷新页面。',
  },
  newVersion: '新版本已就绪，更新不影响你的内容。',
  update: '更新',
  embed: {
    empty: '这段嵌入代码里没有演示。请到“分享”里重新复制。',
    declined: '未打开演示。',
    open: '在 Skillpeel 中打开',
    noRun: '这个演示没有附带运行记录。',
  },
});
