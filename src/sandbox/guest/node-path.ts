// Node's `path`, with the working folder fixed.
import * as path from 'pathe';
import { HOME } from '../protocol';

export { basename, dirname, extname, format, isAbsolute, join, normalize, parse, sep } from 'pathe';

export const resolve = (...paths: string[]): string => path.resolve(HOME, ...paths);

export const relative = (from: string, to: string): string => path.relative(resolve(from), resolve(to));
