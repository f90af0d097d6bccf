#!/usr/bin/env node
// The command is built once for each language. This runs one of those builds.
import { callOf } from './language';

const call = callOf(process.argv.slice(2), process.env, new Intl.DateTimeFormat().resolvedOptions().locale);
const { main }: typeof import('./main') = await import(/* @vite-ignore */ `./${call.language}.js`);
process.exitCode = await main(call);
