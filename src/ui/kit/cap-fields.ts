/**
 * Asked before anything is sent: a cap that cannot be read must not give way to a larger one. Its field says why.
 * A dialog shows a field of its own, and one behind it could not be seen or mended.
 */
export function capsAreRead(): boolean {
  if (typeof document === 'undefined') return true;
  const shown = [...document.querySelectorAll('dialog:modal')].at(-1) ?? document;
  return [...shown.querySelectorAll<HTMLInputElement>('input[data-cap]')].every((input) =>
    input.reportValidity(),
  );
}
