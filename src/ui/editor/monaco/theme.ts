import { monaco } from './monaco';

/** Monaco takes only hexadecimal colours, so a theme variable is resolved by the browser first. */
function resolve(variable: string): string {
  const probe = document.body.appendChild(document.createElement('i'));
  probe.style.color = `var(--${variable})`;
  const channels = getComputedStyle(probe).color.match(/\d+/g) ?? [];
  probe.remove();
  return `#${channels
    .slice(0, 3)
    .map((channel) => Number(channel).toString(16).padStart(2, '0'))
    .join('')}`;
}

const COLOURS = {
  'editor.background': 'panel',
  'editor.foreground': 'ink',
  'editorLineNumber.foreground': 'soft',
  'editorLineNumber.activeForeground': 'ink',
  'editorError.foreground': 'bad-text',
  'editorWarning.foreground': 'warn-text',
  'editorInfo.foreground': 'l2-text',
  'editorWidget.background': 'panel',
  'editorWidget.border': 'line-strong',
  'widget.border': 'line-strong',
  'menu.border': 'line-strong',
  'input.border': 'line-strong',
};

const TOKENS = [
  { token: '', colour: 'ink' },
  { token: 'heading', colour: 'l2-text', fontStyle: 'bold' },
  { token: 'strong', colour: 'ink', fontStyle: 'bold' },
  { token: 'keyword', colour: 'l2-text' },
  { token: 'type', colour: 'l2-text' },
  { token: 'string', colour: 'talk-text' },
  { token: 'number', colour: 'warn-text' },
  { token: 'comment', colour: 'soft' },
];

/** Gives Monaco the page's colours as they are now. */
export function applyTheme(dark: boolean): void {
  monaco.editor.defineTheme('skillpeel', {
    base: dark ? 'vs-dark' : 'vs',
    inherit: false,
    rules: TOKENS.map(({ colour, ...rule }) => ({ ...rule, foreground: resolve(colour) })),
    colors: Object.fromEntries(Object.entries(COLOURS).map(([key, variable]) => [key, resolve(variable)])),
  });
  monaco.editor.setTheme('skillpeel');
}
