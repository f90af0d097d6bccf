/** An address, with the key that was entered for it. The two are never passed apart. */
export interface Endpoint {
  provider: string;
  address: string;
  key: string;
  /** Anthropic's id of the workspace to act in, for a key that reaches several. */
  workspaceId?: string;
}
