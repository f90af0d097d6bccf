// The folders that were imported on this page, where the browser gave a handle that can ask to write.
// Many are called "skills", so each belongs to the workspace that it was imported into.

type Folder = FileSystemDirectoryHandle;

const folders = new Map<string, Folder>();

export const rememberFolder = (workspace: string, folder: Folder): void =>
  void folders.set(`${workspace}/${folder.name}`, folder);

export const rememberedFolder = (workspace: string, name: string): Folder | undefined =>
  folders.get(`${workspace}/${name}`);

/** Call it during the drop. With no handle, saving asks for the folder. */
export async function handleOf(
  item: DataTransferItem & { getAsFileSystemHandle?: () => Promise<FileSystemHandle | null> },
): Promise<Folder | undefined> {
  const handle = await item.getAsFileSystemHandle?.().catch(() => null);
  return handle?.kind === 'directory' ? (handle as Folder) : undefined;
}
