import { messages } from '../../generated/specs/cli_ask.ts';
import { type Command, FLAG, parseOptions, TEXT, TEXTS, UsageError } from './command.ts';

export const askCommand: Command = {
  names: ['ask'],
  usage: messages.usage,
  parse(argv) {
    const options = { law: TEXTS, term: TEXTS, article: TEXT, at: TEXT, json: FLAG } as const;
    const { values, positionals } = parseOptions(argv, options, Number.POSITIVE_INFINITY);
    const { law: laws, term: terms, article, at, json } = values;
    const question = positionals.join(' ').trim() || undefined;
    if (article ? laws?.length !== 1 : !question) throw new UsageError(messages.questionNeeded());
    const given = { question, terms, at, ...(article ? { law_name: laws?.[0], article } : { laws }) };
    const args = Object.fromEntries(Object.entries(given).filter(([, value]) => value !== undefined));

    return async (context) => {
      const [{ runTool }, { showResult }, { showError }] = await Promise.all([
        import('./run-tool.ts'),
        import('./pages/index.ts'),
        import('./show.ts'),
      ]);
      const { isError, body, text } = await runTool(context, 'research_question', args, false);
      if (isError) context.stderr.write(json ? `${text}\n` : showError(body));
      else context.stdout.write(json ? `${text}\n` : showResult('research_question', args, body));
      return isError ? 1 : 0;
    };
  },
};
