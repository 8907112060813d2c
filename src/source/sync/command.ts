import type { Config } from '../../runtime/config.ts';

/** A command for a shell, with the variable that chose the store: a terminal may not share the server's environment. */
export function commandOnStore(
  { storePathFrom, storePath, home }: Config,
  flag: string,
  platform = process.platform,
): string {
  if (!storePathFrom) return `houki ${flag}`;
  const path = storePathFrom.variable === 'HOUKI_EGOV_DB_PATH' ? storePath : storePathFrom.value;
  // PowerShell, which doubles every kind of single quote.
  if (platform === 'win32')
    return `$env:${storePathFrom.variable}='${path.replace(/['‘’‚‛]/g, '$&$&')}'; houki ${flag}`;
  const quoted = (text: string): string => `'${text.replaceAll("'", "'\\''")}'`;
  const rest = home.length > 1 && path.startsWith(`${home}/`) ? path.slice(home.length) : undefined;
  const value = rest === undefined ? quoted(path) : /["$`\\!]/.test(rest) ? `"$HOME"${quoted(rest)}` : `"$HOME${rest}"`;
  return `${storePathFrom.variable}=${value} houki ${flag}`;
}
