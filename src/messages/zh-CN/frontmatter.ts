import { messages } from '../messages.ts';

export default messages({
  fault: {
    onlyPath: '这个文件里只有一个路径 {text}，多半是被存成了文本的符号链接。',
    otherLanguage: '元数据头被标成了“{text}”。只有单独一行 --- 之后的 YAML 才会被读取。',
    absent: '缺少元数据头（frontmatter）。文件的第一行必须是 ---，接着写 name 和 description。',
    spaceAbove: '元数据头必须在文件最开头，它前面却有空白。',
    textAbove: '元数据头必须在文件最开头，它前面却有文字。',
    unclosed: '元数据头没有闭合。请用单独一行 --- 结束它。',
    unreadable:
      '元数据头无法按 YAML 解析：{cause, select, tooLong {换行、括号、冒号和引号合计超过了 5,000 个的上限} aliases {YAML 别名展开后超过了 100,000 个字符的上限} tooDeep {嵌套太深} noAnchor {找不到名为 &{text} 的锚点} notPairs {每一行都应是“key: value”的形式} other {解析器报告“{text}”}}。',
    comment: 'YAML 把空格后的 # 当作注释的开头，所以 {key} 丢掉了“{text}”。',
    twice: '{key} 写了两次。这里采用后一个，严格的解析器则会拒绝整个文件。',
    noKey:
      '这里不是“key: value”的形式（半角冒号加空格）。如果它属于上面的值，请缩进；如果属于正文，请在它上面结束元数据头。',
    badKey: 'YAML 要求“{key}: ”顶格写，用半角冒号，后面跟一个空格。',
    badIndent: '{key} 下面的行必须用半角空格缩进。',
    colon: '{key} 的值里有冒号却没加引号，YAML 会把它当成另一个键。',
    blockHeader: '{key} 的值必须从 {text} 的下一行开始，并用空格缩进。',
    innerQuote: '{key} 的值在引号里又出现了 {text}。',
    badEscape: '{key} 的值含有这种引号不允许的反斜杠或换行。',
    afterQuote: '{key} 的值在引号结束后还有内容。',
    openQuote: '{key} 的值有一个引号没有闭合。',
    indicator: '{key} 的值以 {text} 开头，这个符号在 YAML 里另有含义。',
    unindented: '{key} 的值续到了下一行，但那一行没有用空格缩进。',
    invalid: '{key} 的值不是有效的 YAML。',
    invalidBecause:
      '{key} 的值不是有效的 YAML：{cause, select, tooLong {换行、括号、冒号和引号合计超过了 5,000 个的上限} aliases {YAML 别名展开后超过了 100,000 个字符的上限} tooDeep {嵌套太深} noAnchor {找不到名为 &{text} 的锚点} notPairs {每一行都应是“key: value”的形式} other {解析器报告“{text}”}}。',
  },
  fix: {
    removeSpace: '删除空白',
    moveBelow: '移到元数据头之后',
    quote: '加上引号',
    writeKey: '改为“{key}:”',
    indent: '改用空格缩进',
  },
});
