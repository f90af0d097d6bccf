// Checks that a projector shows all that a lesson's step names. The names are read from the step's own text.
import { expect, type Page } from '@playwright/test';

const PROJECTORS = [
  { width: 1920, height: 1080 },
  { width: 1280, height: 720 },
];

/**
 * Runs in the page. A control is named in bold, with a capital or in quotes, and a skill, a file or a line of one as code.
 * `within` are those that the step says to find in a menu or a dialog, or that its task brings on screen.
 */
function faultsOnScreen(within: string[]) {
  const panel = document.querySelector('[data-area=lesson]')!;
  const notes = panel.querySelector('.content')!;
  const tidy = (text: string | null) => (text ?? '').replace(/\s/g, ' ');

  function isWhole(range: Range) {
    const holder = range.startContainer.parentElement!;
    const boxes = [...range.getClientRects()];
    if (boxes.length === 0 || !holder.checkVisibility({ visibilityProperty: true })) return false;
    for (let outer: Element | null = holder; outer; outer = outer.parentElement) {
      const isRoot = outer === document.documentElement;
      if (!isRoot && getComputedStyle(outer).overflow === 'visible') continue;
      const edge = isRoot ? new DOMRect(0, 0, innerWidth, innerHeight) : outer.getBoundingClientRect();
      const isOut = ({ left, right, top, bottom }: DOMRect) =>
        left < edge.left - 1 || right > edge.right + 1 || top < edge.top - 2 || bottom > edge.bottom + 2;
      if (boxes.some(isOut)) return false;
    }
    return true;
  }

  const texts: Text[] = [];
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode())
    if (walker.currentNode.textContent!.trim()) texts.push(walker.currentNode as Text);
  const rangeOf = (node: Text, start = 0, length = node.length) => {
    const range = new Range();
    range.setStart(node, start);
    range.setEnd(node, start + length);
    return range;
  };
  const isShown = (name: string) =>
    texts.some((node) => {
      if (node.parentElement!.closest('[data-area=lesson], [aria-label=Presenter], [aria-label=演讲模式]'))
        return false;
      const at = tidy(node.data).indexOf(name);
      // A label starts with the name. Only a file's text may have it in mid-sentence.
      const isNamed =
        at >= 0 && (!/\p{L}/u.test(node.data.slice(0, at)) || node.parentElement!.closest('.view-line'));
      return isNamed && isWhole(rangeOf(node, at, name.length));
    });

  const said = texts.filter((node) => notes.contains(node) && node.parentElement!.checkVisibility());
  const names = said.flatMap(({ data, parentElement: holder }) => {
    const isControl = /^[A-Z\d⋯]/.test(data) || holder!.previousSibling?.textContent?.endsWith('“');
    return holder!.matches('code') || (holder!.matches('strong') && isControl) ? tidy(data) : [];
  });
  const prompt = document.querySelector<HTMLTextAreaElement>('[data-testid=prompt]')!;
  const isCramped = prompt.clientWidth < innerWidth / 5 || prompt.scrollHeight > prompt.clientHeight + 2;
  const sideways = [
    document.documentElement,
    ...document.querySelectorAll('main *:not(.monaco-editor *)'),
  ].filter(
    (box) =>
      box.scrollWidth > box.clientWidth + 1 &&
      (box === document.documentElement || getComputedStyle(box).overflowX === 'auto'),
  );
  const screen = `${document.querySelector<HTMLElement>('.desk')!.dataset.view}, pane ${document.documentElement.dataset.pane}`;
  return [
    ...said.filter((node) => !isWhole(rangeOf(node))).map(({ data }) => `Notes cut: ${data.slice(0, 30)}`),
    ...names
      .filter((name) => !within.includes(name) && !isShown(name))
      .map((name) => `Not shown: ${name} (${screen})`),
    ...(prompt.value && prompt.checkVisibility() && isCramped ? ['The prompt is cramped'] : []),
    ...sideways.map((box) => `Scrolls sideways: ${box.closest('[aria-label]')?.ariaLabel}`),
  ];
}

export async function expectNamedInView(page: Page, step: string, within: string[] = []) {
  // A translation has the same layout, so it is tried only where room is tightest.
  const isEnglish = await page.evaluate(() => document.documentElement.lang === 'en');
  for (const size of PROJECTORS.slice(isEnglish ? 0 : -1)) {
    await page.setViewportSize(size);
    await expect
      .configure({ soft: true })
      .poll(() => page.evaluate(faultsOnScreen, within), { message: `${step}, at ${size.width}` })
      .toEqual([]);
  }
}
