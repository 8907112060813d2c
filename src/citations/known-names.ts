import type { KnownNames } from './types.ts';

/** An index of names by their endings, which also answers for the names of `base`. */
export function knownNames(names: Iterable<string>, base?: KnownNames): KnownNames {
  const root: Branch = { names: [...names], isName: false, children: undefined };
  return {
    lengthBefore(text, end) {
      let longest = 0;
      let branch: Branch | undefined = root;
      for (let length = 0; branch; length++) {
        const children: Map<number, Branch> = branch.children ?? split(branch, length);
        if (branch.isName) longest = length;
        branch = children.get(text.charCodeAt(end - length - 1));
      }
      return Math.max(longest, base?.lengthBefore(text, end) ?? 0);
    },
  };
}

/** The names that share an ending. It is split by the character before that ending when first visited. */
interface Branch {
  names: string[];
  isName: boolean;
  children: Map<number, Branch> | undefined;
}

function split(branch: Branch, length: number): Map<number, Branch> {
  const children = new Map<number, Branch>();
  for (const name of branch.names) {
    if (name.length === length) {
      branch.isName = true;
      continue;
    }
    const code = name.charCodeAt(name.length - length - 1);
    const child = children.get(code);
    if (child) child.names.push(name);
    else children.set(code, { names: [name], isName: false, children: undefined });
  }
  branch.names = [];
  branch.children = children;
  return children;
}
