// The keyword gate on a public collection. docs/gate.md quotes what this prints.
import { join } from 'node:path';
import { expect, test } from 'vitest';
import type { Skill } from '../../skills/skill';
import { tryPicks } from './command';
import { readInputs } from './inputs';
import { trialsOptions } from './options';

const data = process.env.SKILLPEEL_DATA;

test.skipIf(!data)(
  'catches a swapped description, and lets a small edit through',
  { timeout: 120_000 },
  async () => {
    const options = trialsOptions('trials', [join(data!, 'skills/marketing')]);
    const inputs = await readInputs(options);
    const baseline = inputs.skills;

    async function failing(name: string, describe: (skill: Skill, next: Skill) => string) {
      let failed = 0;
      for (const [at, skill] of baseline.entries()) {
        const description = describe(skill, baseline[(at + 1) % baseline.length]!);
        const skills = baseline.with(at, { ...skill, description });
        const { gate } = await tryPicks({ ...inputs, skills, baseline }, options, { guards: true });
        failed += Number(gate.outcome === 'failed');
      }
      console.info(`${name}: the gate failed for ${failed} of ${baseline.length} skills`);
      return failed / baseline.length;
    }

    expect(await failing('The next skill’s description', (_, next) => next.description!)).toBeGreaterThan(
      0.5,
    );
    expect(
      await failing('A sentence added', ({ description }) => `${description} Replies briefly.`),
    ).toBeLessThan(0.05);
  },
);
