import { messages } from '../messages.ts';

export default messages({
  help: `用法
  skillpeel [PATH]         启动应用，并打开 PATH 中的技能
  skillpeel report PATH    列出各层的词元数、预算和问题
  skillpeel trials PATH    测试每条提示词选中哪个技能，变差则报错
  skillpeel shorten PATH   输出精简描述的补丁

PATH 可以是文件夹、SKILL.md、.zip 或 .skill。其中的内容绝不会被改动。

应用的选项
  --port N            监听 127.0.0.1 的这个端口
  --no-open           不打开浏览器

report 的选项
  --json              输出 JSON
  --strict            有错误时，退出码为 1
  --fail-on-cut       有名片被智能体配置截断或挤掉时，退出码为 1
  --max-catalog N     技能目录超过 N 个词元时，退出码为 1
  --profile NAME      {profiles}
  --window N          上下文窗口的词元数，如 32000、200k 或 1m
  --descriptions      让 codex 也列出描述（它默认只发送名称）

trials 和 shorten 的选项
  --prompts FILE      提示词文件，可多次指定。默认用技能自带的
  --skill NAME        标注只写“是”或“否”时，指的是哪个技能
  --map FIELD=MEANING 说明提示词文件中某个字段的含义，可多次指定
  --against REF       与 PATH 的某个 git 版本或另一个文件夹对比
  --profile, --window, --descriptions   同 report

  --model ID          由这个模型来选，不用关键词匹配
  --picker meaning    用语义匹配来选，此时 --model 是嵌入模型
  --provider ID       {providers}
  --address URL       模型的基础地址。密钥取自 SKILLPEEL_KEY
  --repeats N         每条提示词测几遍（结果会变的模型默认 3 遍）
  --cache FOLDER      把回答存在这里，以后不再重复请求
  --price IN,OUT      每百万词元的美元价格，服务商未提供时使用
  --max-cost DOLLARS  费用上限，超出之前就停止
  --max-tokens N      同上，按词元计
  --dry-run           只说明会发送什么，不实际发送
  --rewrite           用于 shorten：模型除了评判，还改写描述

  --batch             使用 OpenAI 或 Anthropic 的批量 API：半价，最长 24 小时
  --no-wait           配合 --batch 和 --cache：提交请求，取回已完成的，然后退出
  --promptfoo FOLDER  不发送请求，生成供 promptfoo 运行的文件夹
  --import FILE       不发送请求，读取 promptfoo 或批量请求的结果，可多次指定

  --allowance N       整体和每个技能各允许少选对几条提示词
  --min-accuracy P    准确率低于此值则不通过，如 0.8 或 80%
  --max-catalog N     技能目录超过 N 个词元则不通过

  --json              输出 JSON
  --markdown FILE     另存一份 Markdown，可贴进 PR
  --junit FILE        另存一份 JUnit XML
  --workspace FILE    另存一份可在应用中打开的工作区
  --as-read FILE      另存读到的提示词，格式为 JSON，每行一条

  退出码：0 正常；1 门禁未通过；2 用法有误；3 得到回答的请求太少

通用选项
  --lang TAG          {languages}。默认取 SKILLPEEL_LANG 或系统语言
  -h, --help          显示本帮助
  -v, --version       显示版本
`,
  flags: {
    seeHelp: '用法见 skillpeel --help。',
    unknown: '没有“{flag}”这个选项。',
    needsValue: '{flag} 需要一个值。',
    takesNoValue: '{flag} 不带值。',
    empty: '{flag} 的值是空的。',
    onePath: '只能指定一个 PATH，这里却有 {paths}。',
    needsPath: '{command} 需要 PATH。用于当前文件夹：skillpeel {command} .',
    language: '不支持语言“{tag}”。可选：{known}。',
    profile: '没有名为“{name}”的智能体配置。可选：{known}。',
    tokens: '{flag} 应为词元数，如 32000 或 200k，不能是“{text}”。',
    whole: '{flag} 应为 {least} 到 {most} 的整数，不能是“{text}”。',
    share: '{flag} 应为比例，如 0.8 或 80%，不能是“{text}”。',
    dollars: '{flag} 应为美元金额，如 2 或 0.25，不能是“{text}”。',
    faulty: '{flag}：{problem}',
  },
  disk: {
    unreadable: '无法读取 {path}：{cause}。',
    unwritable: '无法写入 {path}：{cause}。',
    refused: '{path}：{reason}',
    cause: {
      missing: '没有这个文件或文件夹',
      denied: '没有权限',
      loop: '这个链接指向它自己',
      folder: '这是一个文件夹',
      inTheWay: '已有同名文件',
      readOnly: '磁盘是只读的',
      full: '磁盘已满',
      irregular: '它既不是文件，也不是文件夹',
      notSkills: '它不是文件夹、SKILL.md、.zip 或 .skill',
      tooLarge: '文件超过 5 MB，请拆分',
      notInRevision: 'git 的该版本中没有它。如果是子模块，请先拉取',
      notInGit: 'git 中没有它',
    },
    skipped: {
      outside: '链接指向文件夹之外',
      irregular: '不是普通文件',
      circle: '链接构成循环',
      twin: '链接指向的技能已从原文件夹读取',
      dangling: '链接的目标不存在',
      unreadable: '无法读取：{cause}',
    },
  },
  serve: {
    notBuilt: '应用尚未构建。请运行 npm run build。',
    at: 'Skillpeel 已启动：{url}',
    found: '找到 {count, number} 个技能。修改只保存在浏览器中；磁盘上的文件变了，刷新页面即可读入。',
    toStop: '按 Ctrl+C 停止。',
    noBrowser: '无法打开浏览器。请手动访问上面的地址。',
    portInUse: '端口 {port} 已被占用。请用 --port 换一个。',
    portShut: '无法使用端口 {port}。请用 --port 换一个。',
    notLocal: '请通过 127.0.0.1 或 localhost 访问本页。',
    onlyReads: '本服务器是只读的。',
  },
  report: {
    skill: '技能',
    layer: { card: '1 名片', body: '2 正文', files: '3 关联文件' },
    sent: {
      card: '每次请求都发送',
      body: '技能被选中后才发送',
      files: '被读取时才发送',
    },
    all: '合计',
    upFront: '全部预加载',
    upFrontRatio: '全部预加载，是技能目录的 {ratio} 倍',
    card: {
      cut: '描述被截断',
      'name-only': '只有名称',
      dropped: '被挤出技能目录',
      none: '未列出',
    },
    unlisted: '未列出。{reason}',
    severity: { error: '错误', warning: '警告', hint: '建议' },
    scope: {
      personal: '个人 {tokens, number}',
      project: '项目 {tokens, number}',
      plugin: '插件 {tokens, number}',
    },
    scopes: '各作用域名片的词元数：{costs}',
    usage:
      '{asked, number} / {budget, number}{unit, select, tokens { 个词元} characters { 个字符} other {（字节 ÷ 4）}}',
    budget: '技能目录预算：{usage}',
    budgetCut: '技能目录预算：{usage}，这个智能体会把它截到 {sent, number}',
    budgetOver: '技能目录预算：{usage}，超过了建议的上限（窗口的 2%）',
    skipped: '已跳过 {path}：{reason}',
    skippedMore: '另有 {count, number} 项与技能无关，已跳过。用 --json 可全部列出。',
    totals:
      '{skills, number} 个技能{commands, plural, =0 {} other {和 # 个命令}}：{errors, number} 个错误，{warnings, number} 个警告，{hints, number} 条建议',
    basis: '智能体配置：{profile}。上下文窗口：{window, number}。词元按 {tokenizer} 计数。',
    addDescriptions: '加上 --descriptions，可查看开启描述后的情况。',
    noSkills: '没有找到技能。技能是一个含有 SKILL.md 的文件夹。',
    cutCards: '“{profile}”配置会截断或挤掉这些名片：{names}。',
  },
  overCatalog: '技能目录占 {actual, number} 个词元，而 --max-catalog 只允许 {limit, number} 个。',
});
