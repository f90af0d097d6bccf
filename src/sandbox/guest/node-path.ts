// Node's `path`, for POSIX, with the working folder fixed.
import posix from 'path-browserify';
import { HOME } from '../protocol';

export const { basename, dirname, extname, format, isAbsolute, join, normalize, parse, sep } = posix;

export const resolve = (...paths: string[]): string => posix.resolve(HOME, ...paths);

export const relative = (from: string, to: string): string => posix.relative(resolve(from), resolve(to));
