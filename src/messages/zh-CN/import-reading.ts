import { messages } from '../messages.ts';

export default messages({
  junk: {
    versions: '版本控制数据',
    packages: '已安装的软件包',
    cache: '缓存',
    macOS: 'macOS 生成的文件',
    windows: 'Windows 生成的文件',
    fileManager: '文件管理器生成的文件',
    editor: '编辑器生成的文件',
  },
  limit: {
    files: '文件超过了单次导入的上限（{limit, number} 个）。请只选其中一部分。',
    bytes: '解压后的大小超过了单次导入的上限（{limit, number} MB）。请只选其中一部分。',
    skills: '技能超过了单次导入的上限（{limit, number} 个）。请只选其中一部分。',
    folderDepth: '文件夹嵌套超过了单次导入的上限（{limit, number} 层）。请只选其中一部分。',
  },
  leadsOut: '路径 {path} 含有“..”，指向了文件夹之外。请重新打包。',
  commandStopped: 'skillpeel 命令已停止。请重新启动它，再刷新页面。',
  skipped: {
    twice: '路径与另一个文件重复',
    misnamed: '文件名不是 SKILL.md，改名后所在文件夹才算技能',
    archive: '文件夹里的压缩包，单独导入才会打开',
    outside: '不属于任何技能',
    noEntry: '其中没有 SKILL.md',
    unreadable: '无法读取：{said}',
    locked: '无法读取，可能被锁定，或是失效的链接',
    tooLarge: '超过了 SKILL.md 的大小上限 {limit, number} MB',
    notJson: '不是有效的 JSON，无法得知插件的名称',
    link: '符号链接',
    submodule: '子模块，请导入它自己的仓库',
  },
  archive: {
    otherKind: '无法打开 {archive}：只支持 .zip 和 .skill。请先解压，再导入文件夹。',
    onlyChanges: '{archive} 里只有改动过的文件。请用它们覆盖你文件夹里的文件，再导入该文件夹。',
    locked: '{archive} 设有密码。请先解压，再导入文件夹。',
    rare: '{archive} 用了少见的压缩方式。请先解压，再导入文件夹。',
    overflows: '{archive} 解压后比声明的要大，可能已损坏或不安全。',
    damagedFile: '压缩包中的这个文件已损坏',
    damaged: '{archive} 不完整或已损坏。请重新下载或打包。',
    notZip: '{archive} 不是 zip 压缩包。',
  },
  github: {
    badAddress: '这不是 GitHub 文件夹的地址。地址形如 github.com/owner/repository/tree/main/skills。',
    rateLimit:
      '当前网络的 GitHub 请求额度已用完。请 {minutes, number} 分钟后重试，或改为下载仓库的 zip（Code → Download ZIP）后拖到这里。',
    unreachable: '连不上 GitHub。请检查网络，或改为下载仓库的 zip（Code → Download ZIP）后拖到这里。',
    empty: '这个仓库是空的。',
    failed: 'GitHub 返回了错误 {status}。请重试，或改为下载仓库的 zip（Code → Download ZIP）后拖到这里。',
    fileGone: 'GitHub 上已没有这个文件',
    fileLimited: 'GitHub 请求额度已用完。请稍后再导入，或改为下载仓库的 zip（Code → Download ZIP）后拖到这里',
    fileNotSent:
      'GitHub 没有返回这个文件。请稍后再导入，或改为下载仓库的 zip（Code → Download ZIP）后拖到这里',
    tooLarge:
      '文件夹太大，GitHub 没有列出全部文件。请填写其中某个子文件夹的地址，或改为下载仓库的 zip（Code → Download ZIP）后拖到这里。',
    noFolder: '{repository} 中没有文件夹 {folder}。请检查地址。',
    notFound:
      'GitHub 上没有这个公开仓库或分支。如果是私有仓库，请下载仓库的 zip（Code → Download ZIP）后拖到这里。',
  },
});
