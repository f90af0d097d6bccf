/** Asked before anything is sent: a cap that cannot be read must not give way to a larger one. Its field says why. */
export const capsAreRead = (): boolean =>
  [...document.querySelectorAll<HTMLInputElement>('input[data-cap]')].every((input) =>
    input.reportValidity(),
  );
