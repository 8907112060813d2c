#!/usr/bin/env node
// Each branch loads only its own code: a client waits for the server's first reply.
const argv = process.argv.slice(2);

if (argv.length === 0) {
  const { serveStdio } = await import('./serve.ts');
  await serveStdio(process.env);
} else {
  const { runCli } = await import('./run.ts');
  // `houki call … | head` closes the pipe early, which is no fault.
  process.stdout.on('error', (error: NodeJS.ErrnoException) => process.exit(error.code === 'EPIPE' ? 0 : 1));
  const { env, stdin, stdout, stderr } = process;
  process.exitCode = await runCli(argv, { env, stdin, stdout, stderr });
}
