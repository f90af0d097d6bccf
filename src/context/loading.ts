/** A way of deciding what loads. Its name is in the `agent` messages. */
export interface Loading {
  /** Whether the catalog is sent. */
  catalog: boolean;
  /** Who may pick a skill, besides the user with `/name`. */
  picker: 'model' | 'model-by-tool' | 'router' | 'nobody';
  /** What goes into the system prompt. */
  upFront: 'nothing' | 'pinned' | 'everything';
  /** Whether there are tools for a skill's files and scripts. */
  files: boolean;
}

const ON_DEMAND = { catalog: true, picker: 'model', upFront: 'nothing', files: true } as const;

export const LOADINGS = {
  'on-demand': ON_DEMAND,
  'up-front': {
    catalog: true,
    picker: 'nobody',
    upFront: 'everything',
    files: false,
  },
  pinned: { ...ON_DEMAND, upFront: 'pinned' },
  'by-hand': { ...ON_DEMAND, catalog: false, picker: 'nobody' },
  router: { ...ON_DEMAND, catalog: false, picker: 'router' },
  tools: {
    catalog: false,
    picker: 'model-by-tool',
    upFront: 'nothing',
    files: false,
  },
  'cards-only': { ...ON_DEMAND, picker: 'nobody', files: false },
  'cards-and-files': { ...ON_DEMAND, picker: 'nobody' },
  'no-skills': { ...ON_DEMAND, catalog: false, picker: 'nobody', files: false },
} satisfies Record<string, Loading>;

export type LoadingId = keyof typeof LOADINGS;

/** Those that a user can choose for a chat. The others are Compare's columns. */
export const OFFERED_LOADINGS: LoadingId[] = [
  'on-demand',
  'up-front',
  'pinned',
  'by-hand',
  'router',
  'tools',
];

/** Whether the model sees the cards, in a catalog or as tools. */
export const sendsCards = (id: LoadingId): boolean =>
  LOADINGS[id].catalog || LOADINGS[id].picker === 'model-by-tool';
