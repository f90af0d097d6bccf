// The folders that were imported on this page, where the browser gave a handle that can ask to write.
// Many are called "skills", so each is kept by its workspace and its root there.

type Folder = FileSystemDirectoryHandle;

const folders = new Map<string, Folder>();

export const rememberFolder = (workspace: string, root: string, folder: Folder): void =>
  void folders.set(`${workspace}/${root}`, folder);

export const forgetFolder = (workspace: string, root: string): void =>
  void folders.delete(`${workspace}/${root}`);

export const rememberedFolder = (workspace: string, root: string): Folder | undefined =>
  folders.get(`${workspace}/${root}`);

/** Call it during the drop. With no handle, saving asks for the folder. */
export async function handleOf(
  item: DataTransferItem & { getAsFileSystemHandle?: () => Promise<FileSystemHandle | null> },
): Promise<Folder | undefined> {
  const handle = await item.getAsFileSystemHandle?.().catch(() => null);
  return handle?.kind === 'directory' ? (handle as Folder) : undefined;
}
