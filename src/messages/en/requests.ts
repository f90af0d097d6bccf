import { messages } from '../messages.ts';

export default messages({
  forms: {
    segments: 'Segments',
    json: 'Raw JSON',
    growth: 'Growth',
  },
  request: 'Request',
  preview: 'Preview: not sent',
  option:
    'Request {at, number} of {of, number} · {exact, select, true {} other {about }}{count, number} tokens',
  nothingSent: 'Nothing has been sent yet. This goes with your first prompt.',
  json: {
    remote: 'The body of the request. The key travels in a header, and is not part of it.',
    local: 'Nothing left this page. A Chat Completions server would get this.',
    failed: 'The request could not be written out.',
  },
  segments: {
    counted: 'Counted with {tokenizer}',
    estimated: 'Our estimate',
    framing: 'The provider’s framing',
    framingAndError: 'The provider’s framing, and our error',
    reported: 'Reported by the provider',
    cacheRead: 'Of that, read from its cache',
    cacheWrite: 'Of that, written to its cache',
  },
  growth: {
    title: 'Every request sends everything again',
    layers: {
      system: 'System',
      catalog: '1 Catalog',
      body: '2 Bodies',
      file: '3 Files',
      conversation: 'Conversation',
    },
    cache: 'a prefix cache can reuse this much',
    sent: 'Sent',
    reusable: 'Reusable',
    inAll: 'In all',
    broken: {
      setup: 'broken by an edit',
      unload: 'broken by an unload',
      compaction: 'broken by compaction',
      model: 'another model',
    },
    elsewhere:
      'Not in this table: {count, plural, one {# request} other {# requests}} in forks or for summaries.',
    projected: 'Projected to {turns, number} turns',
    turn: 'Turn',
    lines: {
      upFront: 'Up front',
      onDemand: 'On demand',
    },
    totals: 'On demand, about <b>{onDemand}</b> input tokens. Up front, about <b>{upFront}</b>.',
    pricedTotals:
      'On demand, about <b>{onDemand}</b> input tokens ({onDemandCost} uncached). Up front, about <b>{upFront}</b> ({upFrontCost} uncached).',
    assumesOneBody:
      'An estimate: it assumes turns as long as these, one average body loaded on demand, and no compaction.',
    assumesNoMore:
      'An estimate: it assumes turns as long as these, no further skill loaded, and no compaction.',
  },
});
