/** A way of deciding what loads. */
export interface Loading {
  name: string;
  summary: string;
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
  'on-demand': { ...ON_DEMAND, name: 'On demand', summary: 'The model sees the cards and picks.' },
  'up-front': {
    name: 'Everything up front',
    summary: 'Every body and file is in the system prompt.',
    catalog: true,
    picker: 'nobody',
    upFront: 'everything',
    files: false,
  },
  pinned: {
    ...ON_DEMAND,
    name: 'Pinned',
    summary: 'Pinned bodies are always sent; the rest load on demand.',
    upFront: 'pinned',
  },
  'by-hand': {
    ...ON_DEMAND,
    name: 'By hand',
    summary: 'No catalog. You load a skill by typing /name.',
    catalog: false,
    picker: 'nobody',
  },
  router: {
    ...ON_DEMAND,
    name: 'Router',
    summary: 'A matcher picks before the model is asked.',
    catalog: false,
    picker: 'router',
  },
  tools: {
    name: 'Skills as tools',
    summary: 'Each skill is a tool: it does one job elsewhere, and its rules never join the conversation.',
    catalog: false,
    picker: 'model-by-tool',
    upFront: 'nothing',
    files: false,
  },
  'cards-only': {
    ...ON_DEMAND,
    name: 'Description only',
    summary: 'The catalog, with no tool to load a body.',
    picker: 'nobody',
    files: false,
  },
  'cards-and-files': {
    ...ON_DEMAND,
    name: 'Body loaded',
    summary: 'The catalog and the tools for files, with no tool to load another body.',
    picker: 'nobody',
  },
  'no-skills': {
    ...ON_DEMAND,
    name: 'No skill',
    summary: 'The system prompt alone.',
    catalog: false,
    picker: 'nobody',
    files: false,
  },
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
