import { messages } from '../messages.ts';

export default messages({
  intro: 'A small model runs in this page, with no key. Once it is downloaded it works offline.',
  caution:
    'A small model’s picks do not predict a large one’s. Use it to see the idea, not to tune a description.',
  window: 'Window',
  threads: 'It uses WebGPU if this browser has it. Otherwise it uses several threads.',
  oneThread:
    'It uses WebGPU if this browser has it. Otherwise it uses one thread, and a first reply can take minutes.',
  reload: 'In Chrome and Edge it gets several threads once you <link>reload this page</link>.',
  embedderKept: 'The model is kept in this browser and works offline. Nothing leaves this page.',
  suggested: {
    quickest: '{name}: the quickest',
    larger: '{name}: larger, best with WebGPU',
    newest: '{name}: the newest, best with WebGPU',
    multilingual: '{name}: 50 languages, about 130 MB',
  },
  model: 'Model',
  any: 'Any GGUF, by address',
  address: 'Address of a .gguf file',
  useIt: 'Use it',
  checkSize: 'Check its size',
  download: 'Download {size}',
  downloadAnyway: 'Download anyway',
  fromDisk: 'Open a GGUF from disk',
  received: '{size} of {total}',
  work: {
    asking: 'Asking for its size…',
    starting: 'Starting the model…',
  },
  source: '{name} comes from {host}. It is kept in this browser until you remove it.',
  sourceUnsized:
    '{name} comes from {host}, which does not give its size. It is kept in this browser until you remove it.',
  kept: 'Kept in this browser',
  use: 'Use',
  useNamed: 'Use {name}',
  remove: 'Remove',
  removeNamed: 'Remove {name}',
  problem: {
    codeMissing: 'The code that runs models did not arrive. Check the connection, then reload.',
    noRoom: 'This browser has no room to keep the model. It works until you close the page.',
    address: 'Enter the full address of a .gguf file, starting with https://.',
    split: 'That model is split into parts. Choose one that is a single file.',
    unreachable:
      '{host} could not be reached, or does not let pages download from it. Download the file yourself, then choose it from disk.',
    notFound: '{host} has no such file. Check the address.',
    refused:
      '{host} refused the download ({status, number}). If it needs a sign-in, download the file yourself, then choose it from disk.',
    webPage: 'That address is a web page. Use the address of the .gguf file itself.',
    brokeOff: 'The download broke off. Check the connection and the free disk space, then try again.',
    tooLarge: 'That model is over 2 GB, the most a page can load. Choose a smaller one.',
    pointer: 'That is a Git LFS pointer, not the model itself. Download the file that it points to.',
    notGguf: 'That is not a GGUF file. Choose a model whose name ends in .gguf.',
    noRuntime: 'The runtime for in-page models could not be downloaded. Check the connection and try again.',
    unpublished: 'This copy of Skillpeel was published without in-page models. Choose another provider.',
    notLoaded:
      'The model did not load. The file may be incomplete, of a kind that llama.cpp cannot run, or too large for this browser. Try a smaller model or window, in a current Chrome, Edge or Firefox.',
    notEmbedder: 'That model gives no embeddings. Choose an embedding model, not a chat model.',
  },
});
