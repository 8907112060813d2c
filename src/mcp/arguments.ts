import type * as z from 'zod';
import { argumentChecks } from '../../generated/argument-checks.ts';
import { argumentSchemas } from '../../generated/schemas.ts';
import { errors, type Issue, messages, type NextAction } from '../../generated/specs/common_errors.ts';
import type { ToolName } from '../../generated/tools.ts';
import { memoize } from '../cache.ts';
import { isCalendarDay, parseWrittenDate } from '../law/dates.ts';
import type { Call } from '../runtime/call.ts';
import { shorten } from '../runtime/reply-size.ts';
import { ToolError } from '../runtime/tool-error.ts';

// Clients cut an error at about 11,000 characters.
const MAX_ISSUES = 50;
const MAX_ECHOED_CHARS = 5000;

const buildOnce = memoize((build: () => z.ZodType) => build());
export const schemaOf = (tool: ToolName): z.ZodType => buildOnce(argumentSchemas[tool]);

/** The arguments with their defaults, or INVALID_ARGUMENT. */
export function checkArguments(tool: ToolName, args: Call['args']): unknown {
  const parsed = schemaOf(tool).safeParse(args);
  if (!parsed.success) throw schemaError(tool, args);
  const fault = blankOrImpossible(tool, args);
  if (fault) throw fault;
  return parsed.data;
}

function blankOrImpossible(tool: ToolName, args: Call['args']): ToolError | undefined {
  for (const { path: pattern, kind, required, blankHint } of argumentChecks[tool]) {
    for (const [path, value] of stringsAt(args, pattern)) {
      if (kind === 'date' && !isCalendarDay(value)) {
        return new ToolError(errors.notACalendarDay({ path, value }), {
          detail: { issues: [{ path, message: messages.calendarDay() }] },
        });
      }
      if (kind === 'text' && required && !value.trim()) {
        const failure = errors.blankArgument({ path, hint: blankHint ?? messages.fillIn({ path }) });
        return new ToolError(failure, { detail: { issues: [{ path, message: messages.onlySpaces() }] } });
      }
    }
  }
  return undefined;
}

function stringsAt(value: unknown, [step, ...rest]: string[], path: string[] = []): [path: string, value: string][] {
  if (step === undefined) return typeof value === 'string' ? [[path.join('.'), value]] : [];
  if (typeof value !== 'object' || value === null) return [];
  const keys = step === '*' ? Object.keys(value) : [step];
  return keys.flatMap((key) => stringsAt((value as Call['args'])[key], rest, [...path, key]));
}

function schemaError(tool: ToolName, args: Call['args']): ToolError {
  const found = schemaOf(tool).safeParse(args, { error: describe }).error?.issues ?? [];
  const issues = found.flatMap(issuesOf).slice(0, MAX_ISSUES);
  const summary = issues.map(({ path, message }) => `${path}: ${message}`).join('; ');
  return new ToolError(errors.schemaViolation({ tool, issues: summary }), {
    next_actions: [...withDatesRewritten(tool, args), { action: 'list_tools', reason: messages.listTools() }],
    detail: { issues },
  });
}

function withDatesRewritten(tool: ToolName, args: Call['args']): NextAction[] {
  const example = { ...args };
  for (const { path: steps, kind } of argumentChecks[tool]) {
    const [path = ''] = steps;
    const written = args[path];
    if (kind !== 'date' || (typeof written !== 'string' && typeof written !== 'number')) continue;
    example[path] = parseWrittenDate(String(written).slice(0, 100)) ?? written;
  }
  const isValid = schemaOf(tool).safeParse(example).success && !blankOrImpossible(tool, example);
  // A document is not echoed back.
  return isValid && JSON.stringify(example).length < MAX_ECHOED_CHARS
    ? [{ action: tool, reason: messages.dateRewritten(), example }]
    : [];
}

function issuesOf(issue: z.core.$ZodIssue): Issue[] {
  if (issue.code !== 'unrecognized_keys') return [{ path: issue.path.join('.'), message: issue.message }];
  return issue.keys.map((key) => ({
    path: [...issue.path, shorten(key, 40) || '""'].join('.'),
    message: messages.unknownArgument(),
  }));
}

const TYPE_NAMES: Record<string, () => string> = {
  string: messages.typeString,
  number: messages.typeNumber,
  int: messages.typeInteger,
  boolean: messages.typeBoolean,
  array: messages.typeArray,
};

function describe(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.input === undefined) return messages.required();
  switch (issue.code) {
    case 'invalid_type':
      return messages.wrongType({
        expected: (TYPE_NAMES[(issue.inst as z.ZodNumber).isInt ? 'int' : issue.expected] ?? messages.typeObject)(),
      });
    case 'invalid_value':
      return messages.oneOf({ values: issue.values.join('・') });
    case 'invalid_format':
      return messages.dateShape();
    case 'too_small': {
      const bound = Number(issue.minimum);
      if (issue.origin === 'string') return bound === 1 ? messages.emptyString() : messages.tooShort({ bound });
      return issue.origin === 'array' ? messages.tooFewItems({ bound }) : messages.atLeast({ bound });
    }
    case 'too_big': {
      const bound = Number(issue.maximum);
      if (issue.origin === 'string') return messages.tooLong({ bound });
      return issue.origin === 'array' ? messages.tooManyItems({ bound }) : messages.atMost({ bound });
    }
    case 'invalid_union': {
      const outOfBounds = issue.errors.flat().find(({ code }) => code !== 'invalid_type');
      return outOfBounds?.message ?? messages.wrongType({ expected: messages.typeStringOrNumber() });
    }
    default:
      return undefined;
  }
}
