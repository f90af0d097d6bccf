// Untrusted Markdown to HTML, which `render-markdown.ts` then sanitises.
import { Marked, Tokenizer, type TokenizerObject } from 'marked';
import m from '#messages/markdown';

const CJK = /[\p{sc=Han}\u3000-\u303f\uff00-\uffef]/u;

/** Markdown's rules count on spaces between words, which Chinese has none of. `false` leaves the usual rule to it. */
const tokenizer: TokenizerObject = {
  // **进展：**上线
  emStrong(source) {
    const [raw, text, next] = /^\*\*(?!\s)([^*`\n]*[^*`\s\\])\*\*(?=([^*]|$))/.exec(source) ?? [];
    if (!raw || !text || !CJK.test(text + next)) return false;
    return { type: 'strong', raw, text, tokens: this.lexer.inlineTokens(text) };
  },
  // 3~5 天，6~8 天 strikes nothing out.
  del: (source) => (source.startsWith('~~') ? false : undefined),
  // An address ends at full-width punctuation.
  url(source) {
    const [address] = /^https?:\/\/[^\s\u3000-\u303f\uff00-\uffef]+/.exec(source) ?? [];
    return address ? Tokenizer.prototype.url.call(this, address) : false;
  },
};

const escape = (text: string): string =>
  text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);

// Text stays text: raw HTML is shown as it was written, and an image is named but never fetched.
const marked = new Marked({
  breaks: true,
  tokenizer,
  renderer: {
    // An answer's headings are not the page's, and would spoil its outline for a screen reader.
    heading({ tokens }) {
      return `<p><strong>${this.parser.parseInline(tokens)}</strong></p>`;
    },
    html: ({ text }) => escape(text),
    image: ({ text }) => escape(m.image({ text })),
    checkbox: ({ checked }) => (checked ? '☑ ' : '☐ '),
  },
});

export const markdownHtml = (text: string): string => marked.parse(text, { async: false });
