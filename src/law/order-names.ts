export interface OrderName {
  /** The Act's title or short name. */
  base: string;
  suffix: string;
}

/** 電帳法施行規則 → 電帳法 and 施行規則. Undefined for a name that does not end in 施行令, 施行規則 or 施行細則. */
export function splitOrderName(name: string): OrderName | undefined {
  const [, base, suffix] = /^(.+)(施行(?:令|規則|細則))$/.exec(name) ?? [];
  return base && suffix ? { base, suffix } : undefined;
}
