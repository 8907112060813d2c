// The places where a small edit changes what a handler does.
import { readdirSync, readFileSync } from 'node:fs';
import { parse } from '@babel/parser';
import { type Node, traverseFast } from '@babel/types';
import { inProject } from '../../../../test/support/project.ts';

export interface Mutant {
  file: string;
  line: number;
  change: string;
  /** The whole file, changed. */
  code(): string;
}

const SWAPS: Record<string, string> = {
  '===': '!==',
  '!==': '===',
  '<': '>=',
  '>': '<=',
  '<=': '>',
  '>=': '<',
  '&&': '||',
  '||': '&&',
  '+': '-',
  '-': '+',
};

export const mutantsIn = (folders: string[]): Mutant[] =>
  folders
    .flatMap((folder) =>
      readdirSync(inProject(folder), { recursive: true, encoding: 'utf8' }).map((file) => `${folder}/${file}`),
    )
    .filter((file) => file.endsWith('.ts'))
    .sort()
    .flatMap(mutantsInFile);

function mutantsInFile(file: string): Mutant[] {
  const code = readFileSync(inProject(file), 'utf8');
  const text = (node: Node): string => code.slice(node.start ?? 0, node.end ?? 0);
  const mutants: Mutant[] = [];
  const add = (node: Node, change: string, replacement: string): void => {
    const mutated = () => `${code.slice(0, node.start ?? 0)}(${replacement})${code.slice(node.end ?? 0)}`;
    mutants.push({ file, line: node.loc?.start.line ?? 0, change, code: mutated });
  };
  traverseFast(parse(code, { sourceType: 'module', plugins: ['typescript'] }), (node) => {
    if (node.type === 'IfStatement' || node.type === 'ConditionalExpression')
      add(node.test, 'condition never holds', 'false');
    else if ((node.type === 'BinaryExpression' || node.type === 'LogicalExpression') && SWAPS[node.operator]) {
      const swapped = SWAPS[node.operator];
      add(node, `${node.operator} becomes ${swapped}`, `(${text(node.left)}) ${swapped} (${text(node.right)})`);
    } else if (node.type === 'CallExpression' && node.callee.type === 'MemberExpression') {
      const method = text(node.callee.property);
      if (['filter', 'slice', 'sort', 'toSorted'].includes(method)) add(node, `no ${method}`, text(node.callee.object));
      if (['map', 'flatMap'].includes(method)) add(node, `${method} gives nothing`, '[]');
    }
  });
  return mutants;
}
