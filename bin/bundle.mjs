import { bundle } from './bundler.mjs';

await bundle();
