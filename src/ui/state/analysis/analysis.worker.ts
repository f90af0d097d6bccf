import { expose } from 'comlink';
import { Analyser } from './analyser';

expose(new Analyser());
