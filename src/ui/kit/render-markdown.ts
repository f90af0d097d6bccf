import DOMPurify from 'dompurify';
import { markdownHtml } from './markdown-html';
import { endOfPiece, linkDefinitions } from './markdown-pieces';

const ALLOWED_TAGS =
  'p br hr a em strong del code pre blockquote ul ol li table thead tbody tr th td #text'.split(' ');

/** A link is kept if it is to a web address, or to the fragment of one of these `views`. Any other is plain text. */
export function renderMarkdown(text: string, views: readonly string[] = []): DocumentFragment {
  const fragment =
    DOMPurify.sanitize(markdownHtml(text), {
      ALLOWED_TAGS,
      ALLOWED_ATTR: ['href', 'start', 'align'],
      RETURN_DOM_FRAGMENT: true,
    }) ?? new DocumentFragment();
  for (const link of fragment.querySelectorAll('a')) {
    const address = link.getAttribute('href') ?? '';
    if (/^https?:/i.test(address)) Object.assign(link, { target: '_blank', rel: 'noreferrer noopener' });
    else if (!views.some((view) => address === `#${view}`)) link.removeAttribute('href');
  }
  for (const heading of fragment.querySelectorAll('th:empty'))
    heading.replaceWith(document.createElement('td'));
  return fragment;
}

/** In characters. A block that is longer still, such as one huge table, is shown as it was written. */
const SHORTEST_PIECE = 500;
const LONGEST_BLOCK = { finished: 20_000, streaming: 6000 };
/** How long one task may draw for, and how often a stream is redrawn. */
const SLICE_MS = 8;
const STREAM_MS = 100;

function asWritten(text: string): HTMLElement {
  return Object.assign(document.createElement('div'), { className: 'plain', textContent: text });
}

/** Draws Markdown in an element. When the text only grows, what has been drawn for good is left alone. */
export class MarkdownView {
  readonly #element: HTMLElement;
  readonly #views?: readonly string[];
  #text = '';
  #streaming = false;
  /** The start of the text that is drawn for good, and the nodes of the rest. */
  #settled = '';
  #unsettled: ChildNode[] = [];
  /** How much of an overlong block is on show as it was written. */
  #spilled = 0;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(element: HTMLElement, views?: readonly string[]) {
    this.#element = element;
    this.#views = views;
  }

  show(text: string, streaming: boolean): void {
    [this.#text, this.#streaming] = [text, streaming];
    if (!streaming || this.#timer === undefined) this.#draw();
  }

  stop(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }

  #draw(): void {
    const text = this.#text;
    this.stop();
    if (!this.#streaming || !text.startsWith(this.#settled)) {
      this.#element.replaceChildren();
      [this.#settled, this.#unsettled, this.#spilled] = ['', [], 0];
    }
    this.#drawOn(text, this.#streaming ? '' : linkDefinitions(text));
  }

  #drawOn(text: string, definitions: string): void {
    const until = performance.now() + SLICE_MS;
    for (let end; (end = endOfPiece(text, this.#settled.length, SHORTEST_PIECE)) !== null;) {
      this.#dropUnsettled();
      this.#append(`${text.slice(this.#settled.length, end)}\n${definitions}`);
      this.#settled = text.slice(0, end);
      if (performance.now() > until)
        return void (this.#timer = setTimeout(() => this.#drawOn(text, definitions)));
    }
    const rest = text.slice(this.#settled.length);
    if (!this.#streaming) return void this.#append(definitions ? `${rest}\n\n${definitions}` : rest);
    if (rest.length > LONGEST_BLOCK.streaming) this.#spill(rest);
    else {
      this.#dropUnsettled();
      this.#unsettled = this.#append(rest);
    }
    this.#timer = setTimeout(() => (text === this.#text ? this.stop() : this.#draw()), STREAM_MS);
  }

  /** Adds to an overlong block without touching what is there, in boxes that are each quick to lay out. */
  #spill(rest: string): void {
    if (this.#spilled === 0) this.#dropUnsettled();
    const [last, more] = [this.#unsettled.at(-1), rest.slice(this.#spilled)];
    if (last && (last.textContent?.length ?? 0) < LONGEST_BLOCK.streaming) last.textContent += more;
    else this.#unsettled.push(this.#element.appendChild(asWritten(more)));
    this.#spilled = rest.length;
  }

  #dropUnsettled(): void {
    for (const node of this.#unsettled) node.remove();
    [this.#unsettled, this.#spilled] = [[], 0];
  }

  /** A list that was cut between two items is joined again. Returns the nodes that were added. */
  #append(piece: string): ChildNode[] {
    if (piece.length > LONGEST_BLOCK.finished) return [this.#element.appendChild(asWritten(piece))];
    const fragment = renderMarkdown(piece, this.#views);
    const [last, first] = [this.#element.lastElementChild, fragment.firstElementChild];
    const items = last?.matches('ul, ol') && first?.tagName === last.tagName ? [...first.children] : [];
    if (items.length > 0) first?.remove();
    last?.append(...items);
    const nodes = [...fragment.childNodes];
    this.#element.append(fragment);
    return [...items, ...nodes];
  }
}
