import { unescape as percentDecode } from 'node:querystring';
import { UriTemplate } from '@modelcontextprotocol/sdk/shared/uriTemplate.js';
import { ErrorCode, McpError, type ReadResourceResult } from '@modelcontextprotocol/sdk/types.js';
import type { ErrorBody } from '../../generated/specs/common_errors.ts';
import type { Result } from '../../generated/specs/get_law.ts';
import { messages, resources } from '../../generated/specs/mcp_resources.ts';
import { type Call, ownCall } from '../runtime/call.ts';
import { dispatchInTime } from './dispatcher.ts';

const RESOURCE_NOT_FOUND = -32002;
const MAX_URI = 8192;

/** The variables of a template are arguments of get_law. */
export async function readResource(
  uri: string,
  caller: Pick<Call, 'lawSource' | 'signal' | 'remote'>,
): Promise<ReadResourceResult> {
  const templates = Object.values(resources).map(({ uriTemplate }) => uriTemplate);
  const args = uri.length <= MAX_URI && templates.map((template) => variablesIn(uri, template)).find(Boolean);
  if (!args) throw new McpError(RESOURCE_NOT_FOUND, messages.unknownUri({ templates: templates.join(', ') }));

  const { isError, body } = await dispatchInTime(ownCall(caller, 'get_law', args, { remote: caller.remote }));
  if (isError) throw protocolError(body as ErrorBody);
  const { markdown, ...rest } = body as Result;
  const notices = rest.notices.map(({ message }) => `\n- ${message}`).join('');
  return {
    contents: [
      { uri, mimeType: 'text/markdown', text: `${markdown}${notices && `\n\n${messages.noticeHeading()}${notices}`}` },
      { uri, mimeType: 'application/json', text: JSON.stringify(rest) },
    ],
  };
}

function variablesIn(uri: string, template: string): Call['args'] | undefined {
  // The SDK's matcher demands every query variable, in order, so it is given only the path.
  const [path = '', query] = uri.split(/\?(.*)/s);
  const inPath = new UriTemplate(template.replace(/\{\?.*/, '')).match(path);
  const inQuery = [...new URLSearchParams(query)];
  const known = new UriTemplate(template).variableNames;
  if (!inPath || inQuery.some(([name]) => !known.includes(name) || name in inPath)) return undefined;
  return Object.fromEntries([
    ...Object.entries(inPath).map(([name, value]) => [name, percentDecode(String(value))]),
    ...inQuery.map(([name, value]) => [name, name === 'page' ? Number(value) : value]),
  ]);
}

function protocolError(body: ErrorBody): McpError {
  if (body.code.startsWith('INVALID_')) return new McpError(ErrorCode.InvalidParams, body.error, body);
  const isAbsent = body.code.endsWith('_NOT_FOUND') || body.code === 'OUT_OF_SCOPE';
  return new McpError(isAbsent ? RESOURCE_NOT_FOUND : ErrorCode.InternalError, body.error, body);
}
