export const nameOf = (path: string): string => path.slice(path.lastIndexOf('/') + 1);

/** With its closing slash, or empty for a path with no folder. */
export const folderOf = (path: string): string => path.slice(0, path.lastIndexOf('/') + 1);

/** The imported folder that a path starts from. The second that is called "skills" is `(2)/skills`. */
export const rootOf = (path: string): string => /^(\(\d+\)\/)?[^/]*/.exec(path)?.[0] ?? '';

/** The rest, with its opening slash. Empty for a root. */
export const belowRoot = (path: string): string => path.slice(rootOf(path).length);

/** The root for a folder called `name`, among those that are `taken`. */
export function namesake(name: string, taken: readonly string[]): string {
  let root = name;
  for (let number = 2; taken.includes(root); number++) root = `(${number})/${name}`;
  return root;
}
