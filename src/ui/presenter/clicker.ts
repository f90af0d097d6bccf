import { isComposing } from '../kit/composing';

/** A clicker sends either the arrow keys or Page Up and Page Down. */
const DIRECTIONS: Record<string, 1 | -1> = {
  ArrowRight: 1,
  ArrowDown: 1,
  PageDown: 1,
  ArrowLeft: -1,
  ArrowUp: -1,
  PageUp: -1,
};

/** Which way a key steps. Null for any other key, and for one that the focused control needs. */
export function directionOf(event: KeyboardEvent): 1 | -1 | null {
  const { key, target } = event;
  if (event.defaultPrevented || isComposing(event)) return null;
  if (event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return null;
  if (document.querySelector('dialog[open], :popover-open')) return null;
  const by = DIRECTIONS[key];
  if (!by) return null;
  if (target instanceof HTMLTextAreaElement && target.dataset.testid === 'prompt') {
    // The prompt box needs an arrow only while its caret has somewhere to go.
    const edge = by === 1 ? target.value.length : 0;
    const atEdge = target.selectionStart === edge && target.selectionEnd === edge;
    return key.startsWith('Page') || (atEdge && !event.repeat) ? by : null;
  }
  const typing =
    target instanceof Element &&
    target.closest('input:not([type=checkbox]), textarea, select, [role=textbox]');
  return typing ? null : by;
}

/** Less than this left below is only a margin. */
const SLACK_PX = 8;
/** How much of a box one press scrolls. */
const PAGE = 0.8;

/** Scrolls on towards the end of something that does not fit, since a clicker has no wheel. False once it is shown. */
export function turnPage(element: Element | null | undefined): boolean {
  const box = element?.closest('[tabindex]');
  if (!element || !box) return false;
  const below = element.getBoundingClientRect().bottom - box.getBoundingClientRect().bottom;
  const from = box.scrollTop;
  if (below > SLACK_PX) box.scrollTop += Math.min(below + SLACK_PX, box.clientHeight * PAGE);
  return box.scrollTop > from;
}

/** The box in which an experiment's view scrolls: its largest, since the others hold only the set-up. */
export function viewBox(): Element | undefined {
  const area = ({ clientWidth, clientHeight }: Element): number => clientWidth * clientHeight;
  return [...document.querySelectorAll('main > :not([hidden]) :is(div, section)')]
    .filter((box) => getComputedStyle(box).overflowY === 'auto')
    .toSorted((a, b) => area(b) - area(a))[0];
}

/** Scrolls the view by a page: first the answers that scroll within it, side by side. False at its end. */
export function turnView(by: 1 | -1): boolean {
  const turn = (box: Element): boolean => {
    const left = by === 1 ? box.scrollHeight - box.clientHeight - box.scrollTop : box.scrollTop;
    const from = box.scrollTop;
    if (left > SLACK_PX) box.scrollTop += by * box.clientHeight * PAGE;
    return box.scrollTop !== from;
  };
  const view = viewBox();
  if (!view) return false;
  const { top, bottom } = view.getBoundingClientRect();
  const inSight = [...view.querySelectorAll('[tabindex="0"]')].filter((box) => {
    const edges = box.getBoundingClientRect();
    return edges.top >= top && edges.bottom <= bottom;
  });
  return inSight.filter(turn).length > 0 || turn(view);
}
