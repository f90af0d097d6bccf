import { autoUpdate, computePosition, flip, offset, shift, size } from '@floating-ui/dom';

const GAP = 6;

/** Keeps a popover below its button, or above it where there is more room; never off the screen. Returns the stop. */
export function keepBeside(button: HTMLElement, popover: HTMLElement): () => void {
  const { style } = popover;
  const edge = { padding: GAP };
  return autoUpdate(button, popover, async () => {
    const { x, y } = await computePosition(button, popover, {
      strategy: 'fixed',
      placement: 'bottom-start',
      middleware: [
        offset(GAP),
        flip({ ...edge, crossAxis: false }),
        shift(edge),
        size({ ...edge, apply: ({ availableHeight }) => void (style.maxHeight = `${availableHeight}px`) }),
      ],
    });
    Object.assign(style, { left: `${x}px`, top: `${y}px` });
  });
}
