// The folders that were imported on this page, where the browser gave a handle that can ask to write.

const folders = new Map<string, FileSystemDirectoryHandle>();

export const rememberFolder = (folder: FileSystemDirectoryHandle): void =>
  void folders.set(folder.name, folder);

export const rememberedFolder = (name: string): FileSystemDirectoryHandle | undefined => folders.get(name);

/** Call it during the drop. With no handle, saving asks for the folder. */
export function rememberDropped(
  item: DataTransferItem & { getAsFileSystemHandle?: () => Promise<FileSystemHandle | null> },
): void {
  item.getAsFileSystemHandle?.().then(
    (handle) => handle instanceof FileSystemDirectoryHandle && rememberFolder(handle),
    () => undefined,
  );
}
