// Other runners, and what came back from them, in words.
import type { BatchApi } from '../experiments/outside/batch-api';
import type { ResultsRefusal } from '../experiments/outside/results';
import type { BatchNews } from '../experiments/outside/run-batches';
import type { Taken } from '../experiments/outside/take-results';
import { failureText } from './failure';
import { counted } from './trials';

const figure = (count: number): string => count.toLocaleString('en');

export function describeResultsRefusal(file: string, refusal: ResultsRefusal): string {
  switch (refusal.kind) {
    case 'empty':
      return `${file} is empty. Check that the run has ended, and save its results again.`;
    case 'requests':
      return `${file} holds the requests. Run it first, and choose the file of results.`;
    case 'not-results':
      return `${file} holds no results, or was cut short. Choose the JSON that promptfoo wrote, or the JSON Lines of a batch.`;
    case 'too-large':
      return `${file} is over the limit of ${refusal.limit / 1e6} MB. Save the results as JSON Lines, and split them into several files.`;
  }
}

/** A sentence for each kind of row that there was. */
export function describeTaken({ answered, failed, unfinished, repeated, foreign, unread }: Taken): string[] {
  const [failure] = failed.values();
  return [
    `Read ${counted(answered, 'answer')}.`,
    unfinished.length > 0 &&
      `In ${counted(unfinished.length, 'trial')} the model called another tool first. Export again for the second round.`,
    failure && `${counted(failed.size, 'request')} failed. The first: ${failureText(failure)}`,
    repeated > 0 && `Skipped ${counted(repeated, 'row')} that had been read before.`,
    foreign > 0 &&
      `Skipped ${counted(foreign, 'row')} made for other prompts, cards, settings or another model.`,
    unread > 0 && `Could not read ${counted(unread, 'row')}. The file may have been cut short.`,
  ].filter((sentence) => typeof sentence === 'string');
}

export function describeBatchNews(news: BatchNews): string {
  switch (news.kind) {
    case 'submitted':
      return `Handed in ${counted(news.rows, 'request')} as batch ${news.id}.`;
    case 'waiting':
      return `Batch ${news.id}: ${figure(news.done)} of ${figure(news.rows)} done.`;
    case 'collected':
      return `Batch ${news.id} has ended: ${figure(news.answered)} answered, ${figure(news.failed)} failed, ${figure(news.unfinished)} for a second round.`;
    case 'gone':
      return `The provider no longer has batch ${news.id}, so its requests are open again.`;
  }
}

/** How to hand in a batch file, and where its results then are. */
export function describeHandIn({ name }: BatchApi, path: string): { text: string; commands?: string } {
  if (name === 'openai')
    return {
      text: `In the provider’s console, create a batch from each file, for the endpoint /v1/${path}. When it has ended, download its output file and any error file.`,
    };
  const curl = 'curl -H "x-api-key: $ANTHROPIC_API_KEY" -H "anthropic-version: 2023-06-01"';
  return {
    text: 'Hand in each file with this command. When the batch has ended, download its results from the Claude Console.',
    commands: `${curl} \\\n  --json @FILE https://api.anthropic.com/v1/messages/batches`,
  };
}
