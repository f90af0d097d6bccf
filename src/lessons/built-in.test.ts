import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { hashOf, isSuperseded } from './built-in';
import { EDITIONS } from './fixtures/editions';

const lessons = EDITIONS.flatMap(({ course }) => course.map(({ lesson }) => lesson));

test.each(['your-skill-1', 'your-skill-zh-CN-1'])(
  '%s, as it was released, gives way to today’s, unless a teacher has edited it',
  (name) => {
    const released = JSON.parse(readFileSync(`src/lessons/fixtures/${name}.json`, 'utf8'));
    expect(isSuperseded(released)).toBe(true);
    expect(isSuperseded({ ...released, title: 'Ours' })).toBe(false);
    expect(lessons.filter(isSuperseded)).toEqual([]);
  },
);

test('a lesson that changes, in any language, must move its old hash from here to SUPERSEDED', () => {
  expect(lessons.map(hashOf)).toEqual([
    '32c0002f6f39c49719298033e79bda19',
    'd5a21cd13290d92737905414c0a9bffd',
    '63f22113cb3532ff23a1c92e8f7e8ffc',
    '72d74938af9bb00d86f0d6909015ead1',
    'e6327e2c301c6cdb70e75bc856f2ab3b',
    '4e87a355ebd2c949462174b250f0d93f',
    'fbb8568084644a20608dfbd403c5ca71',
    '7e21e0b2b14b805aa8f50766d6013ca2',
    '9d1daca4b1880ca88fe78de8778a1930',
    '70b36a7be17cb7865e66cc73dd61a738',
    '23cb788a858937e65738df4302b4c4ab',
    'e4960e8baac8275d4942b61e5045889a',
    '535e4bbfeaf9d1ae0919201dc11db09d',
    'a50ed777ea616deba9e84e24cd37def5',
    '71cb2aeeb7925b0f7b04fe6ee67aa253',
    '8da46e96cae22bcb45a61e9af04d49b6',
    '171297be570518881cf03504acd49db1',
    'e93e69035714aaa7777c9ee7de722968',
    '5caae74129c3664e10c94391326670b7',
    'b25c2c77e9de16194cfd7c52776f44f3',
    '518e34a054f56941d5ae52de197027be',
    '095adcd222335e9ca3ed8d0c1eb8542f',
    'a78cb61c68188d48cf13cc1358c7a4b8',
    '968cf1dfcb67ef9ec1da8b8882d05b3d',
  ]);
});
