import { messages } from '../messages.ts';

export default messages({
  standard: '标准',
  unlisted: {
    off: '它已停用。',
    'no-description': '它没有描述。',
    pinned: '它已固定，不需要名片。',
    'by-flag': 'disable-model-invocation 使它不进技能目录。',
    'by-paths': '它设了 paths 字段，用到匹配的文件后才会发送名片。',
    command: '此智能体不列出命令文件。',
    'by-policy': 'agents/openai.yaml 使它不进技能目录。',
    'long-name': '名称超过 64 个字符的技能，此智能体不加载。',
    'no-name': '此智能体会跳过没有名称的技能。请加上 name 字段。',
    'byte-order-mark': '此智能体会跳过以字节顺序标记开头的 SKILL.md。请存为纯 UTF-8。',
    'entry-spelling': '此智能体只认 SKILL.md 这个文件名，大小写也要一致。',
  },
  otherCopy: '此智能体读的是 {by} 里的副本。',
  nameTaken: {
    scope: '{by} 与它同名，而且所在的作用域在这个智能体里优先级更高。',
    command: '{by} 与它同名，而技能优先于命令。',
    folder: '{by} 与它同名，此智能体优先读那个文件夹。',
    path: '{by} 与它同名，且排在前面。',
    twin: '{by} 与它同名，且排在前面。若装进此智能体的文件夹，两个都会列出。',
    chance: '{by} 与它同名，这里列出的是那一个。真实的智能体用哪一个并不固定。',
  },
  checked: {
    ran: '已实际运行 {name} {version} 核对。',
    guide: '依据 Agent Skills 客户端指南（{version}），并非某个真实的智能体。',
    docs: '没有实际运行 {name}，依据的是它 {version} 的文档和用户日志。',
    source: '没有实际运行 {name}，依据的是它的源码（{version}）和用户日志。',
  },
  own: '据实测，{name} 自带的提示词和工具约占 {tokens, number} 个词元，这里不发送。',
  builtIn: '{skills, number} 个内置技能另占 {tokens, number} 个词元。',
  builtInSharing: '{skills, number} 个内置技能另占 {tokens, number} 个词元，并且共用技能目录的预算。',
  namesOnly: '{name} 不发送描述，模型只能看到技能的名称。',
});
