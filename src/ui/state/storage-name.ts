/** Demos exported by different versions can share an origin, so all that the app stores is named by its path. */
export const STORAGE_NAME = `skillpeel:${new URL('.', location.href).pathname}`;
