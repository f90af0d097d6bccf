import { messages } from '../messages.ts';

export default messages({
  label: '运行',
  tabs: {
    run: '运行',
    requests: '模型看到的内容',
  },
  intro: {
    label: '简介',
    line: '技能就是一个装着指令的文件夹，AI 用到时才加载。',
    what: {
      catalog: '名称和描述',
      body: '指令（正文）',
      file: '关联文件',
    },
    when: {
      catalog: '每次都发送',
      body: '选中后才发送',
      file: '读取时才发送',
    },
    play: '看看运行过程',
    pause: '暂停',
    again: '再播一遍',
    lessons: '开始课程',
    hide: '隐藏简介',
    offline: '请检查网络后重试。',
  },
  welcome: {
    layers: {
      catalog: '每个技能的<b>名称和描述</b>每次都会发送。',
      body: '模型选中它之后，才发送<b>正文</b>。',
      file: '<b>关联文件</b>只在读取时发送。',
    },
    try: '选一条提示词，看看词元条怎么变',
    noKey: '没有密钥？',
    recorded: '播放英文实录（未翻译）',
  },
  composer: {
    prompt: '提示词',
    ask: '提问，或输入“/”加载技能',
    askAnew: '提问，开始新对话',
    run: '运行',
    remove: '移除 {path}',
    newChat: '新对话',
    skills: '可加载的技能',
  },
  english: '英文实录，未翻译',
  runScript: '运行脚本',
  broke: '运行无法继续，提示词已保留。',
  retrying: '{seconds, number} 秒后重试。',
  command: {
    'model-only': '{name} 设置了 user-invocable: false，只能由模型加载。',
    unknown: '已启用的技能里没有 {name}。输入“/”可查看技能名称。',
  },
});
