// The thread that parses files; see guarded.ts.
import { parentPort } from 'node:worker_threads';
import { type ParseRequest, parse } from './parse.ts';

// pdf.js warns of what it would need for drawing, which would spoil the command's output.
console.log = console.warn = () => {};

parentPort?.on('message', (request: ParseRequest) =>
  parse(request).then(
    (parsed) => parentPort?.postMessage({ parsed }),
    (error: Error) => parentPort?.postMessage({ refused: error.message }),
  ),
);
