import m from '#messages/in-page';

/** wllama's limit for one file. */
const MOST_BYTES = 2 ** 31;

export function checkSize(bytes: number): void {
  if (bytes > MOST_BYTES) throw new Error(m.problem.tooLarge());
}

/** Rejects, with a message for the user, a file that cannot be a model that a page can load. */
export async function checkGguf(file: Blob): Promise<void> {
  checkSize(file.size);
  const start = await file.slice(0, 64).text();
  if (start.startsWith('GGUF')) return;
  throw new Error(start.startsWith('version https://git-lfs') ? m.problem.pointer() : m.problem.notGguf());
}

/** What a run calls the model in this file. */
export const modelName = (fileName: string): string => fileName.replace(/\.gguf$/i, '');
