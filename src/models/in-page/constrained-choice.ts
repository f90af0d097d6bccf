import type { Context, Offer } from '../../context/context';
import { hasBody } from '../../context/segments';
import type { Failure, Model, Peek, PickOdds, Reply, Usage } from '../model';
import { replyOdds } from '../odds/reply-odds';
import { plainTurns } from './plain-turns';

// Asked for a bare name, the smallest models answer "none" to almost everything. A sentence to finish helps.
const LEAD = 'The skill for this request is "';
const QUESTION = 'Skill to load (a name, or none):';

const PICKED = { kind: 'constrained-choice' } as const;
/** Of a large catalog, only the likeliest cards' odds are kept. */
const ODDS_KEPT = 6;

/** A GBNF string. JSON's escapes are GBNF's, but for these two. */
const literal = (text: string): string => JSON.stringify(text.replace(/[\b\f]/g, ' '));

/** Each way that the model may end the sentence, and the card it stands for. */
function choicesOf(offers: readonly Offer[]): Map<string, Offer | null> {
  const none = offers.some(({ name }) => name === 'none') ? 'no skill' : 'none';
  return new Map([...offers.map((offer) => [`${offer.name}"`, offer] as const), [`${none}"`, null]]);
}

/** The context with the question put after its last prompt. Null unless that prompt is still unanswered. */
function withQuestion({ tools, messages }: Context): Context | null {
  const at = messages.findLastIndex(
    ({ role, parts }) =>
      role === 'assistant' || (role === 'user' && parts.some(({ kind }) => kind === 'prompt')),
  );
  const message = messages[at];
  if (message?.role !== 'user') return null;
  const prompt = message.parts.findLast(({ kind }) => kind === 'prompt');
  const parts = message.parts.map((part) =>
    part === prompt ? { ...part, text: `Request: ${part.text}\n${QUESTION}` } : part,
  );
  return { tools, messages: messages.with(at, { role: 'user', parts }) };
}

interface Choice {
  picked: Offer | null;
  usage: Usage | null;
  odds?: PickOdds[];
}

/**
 * Reads the choice from the odds of the sentence's end, which writes nothing. Null if they do not settle it.
 * Where no card fits, a model is likelier to make a name up than to say "none", so all other names count as none.
 */
async function readChoice(peek: Peek, offers: readonly Offer[]): Promise<Choice | Failure | null> {
  const read = await replyOdds(
    peek,
    LEAD,
    offers.map(({ name }) => `${name}"`),
  );
  if ('kind' in read) return read.kind === 'no-odds' || read.kind === 'no-continuation' ? null : read;
  const left = read.chances.reduce((rest, { odds, atMost }) => rest - (atMost ? 0 : odds), 1);
  const ranked = [...offers, null]
    .map((offer, at) => ({ offer, ...(read.chances[at] ?? { odds: Math.max(0, left) }) }))
    .sort((a, b) => b.odds - a.odds);
  const [best] = ranked;
  if (!best || ranked.some(({ odds, atMost }) => atMost && odds > best.odds / 2)) return null;
  const odds = ranked
    .filter(({ offer }, rank) => rank < ODDS_KEPT || offer === null)
    .map(({ offer, odds, ...bound }) => ({
      name: offer?.name ?? null,
      odds: Number(odds.toPrecision(3)),
      ...bound,
    }));
  return { picked: best.offer, usage: read.usage, odds };
}

/** Has the model write the sentence, held to the choices by a grammar. */
async function writeChoice(
  model: Model,
  context: Context,
  offers: readonly Offer[],
  signal: AbortSignal,
): Promise<Choice | Reply> {
  const choices = choicesOf(offers);
  const grammar = `root ::= ${[...choices.keys()].map((end) => literal(LEAD + end)).join(' | ')}`;
  const { parts, usage, failure } = await model.reply({ context, offers: [], grammar }, { signal });
  const written = parts.map((part) => (part.type === 'answer' ? part.text : '')).join('');
  const picked = choices.get(written.trim().slice(LEAD.length));
  return failure || picked === undefined
    ? { parts: [], usage, failure: failure ?? { kind: 'no-choice' } }
    : { picked, usage };
}

/**
 * Lets a llama.cpp model whose template has no tool calls pick a skill all the same. Each prompt first gets
 * a choice of one card's name or "none", and a name becomes the call that loads it.
 */
export function withConstrainedChoice(model: Model): Model {
  const { odds: oddsIn } = model;
  return {
    ...model,
    info: { ...model.info, picksGreedily: true },
    ...(oddsIn && { odds: (context, signal) => oddsIn(plainTurns(context), signal) }),
    async reply({ context, offers, pickOnly }, options) {
      const answer = (): Promise<Reply> => model.reply({ context: plainTurns(context), offers: [] }, options);
      const question = offers.length > 0 && withQuestion(context);
      if (!question) return answer();

      const asked = plainTurns(question);
      const read = oddsIn && (await readChoice(oddsIn(asked, options.signal), offers));
      const choice = read ?? (await writeChoice(model, asked, offers, options.signal));
      if ('kind' in choice) return { parts: [], usage: null, failure: choice };
      if ('parts' in choice) return choice;

      const { picked, usage, ...odds } = choice;
      const chosen = { usage, failure: null, note: PICKED, ...odds };
      if (picked && !hasBody(context, picked.skill)) {
        return {
          ...chosen,
          parts: [{ type: 'call', id: `choice_${context.messages.length}`, ...picked.call }],
        };
      }
      if (pickOnly) return { ...chosen, parts: [] };
      // Usage stays that of one request, since it is set beside our count of one context.
      const extra = { chose: picked?.name ?? null, tokens: usage && usage.input + usage.output };
      return { ...(await answer()), ...odds, note: { ...PICKED, extra } };
    },
  };
}
