import { expect, test } from 'vitest';
import { markdownHtml } from './markdown-html';

test.each([
  ['**进展：**上线', '<strong>进展：</strong>上线'],
  ['见**“账单”**一节，**Go:**好', '见<strong>“账单”</strong>一节，<strong>Go:</strong>好'],
  ['**很 *重要* 的**事', '<strong>很 <em>重要</em> 的</strong>事'],
  ['`**进展：**上线` 和 2 ** 3 等于 ** 8', '<code>**进展：**上线</code> 和 2 ** 3 等于 ** 8'],
  ['3~5 天，6~8 天，~~不是~~', '3~5 天，6~8 天，<del>不是</del>'],
  ['见 https://a.example/b，然后', '见 <a href="https://a.example/b">https://a.example/b</a>，然后'],
  ['**<i>坏：**了', '<strong>&#60;i&#62;坏：</strong>了'],
  ['![a](https://a.example/a.png)', '[image: a]'],
])('%s', (text, html) => expect(markdownHtml(text)).toBe(`<p>${html}</p>\n`));
