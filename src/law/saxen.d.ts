declare module 'saxen' {
  type Decode = (text: string) => string;

  export class Parser {
    on(event: 'openTag', handle: (tag: string, attributes: () => Record<string, string>, decode: Decode) => void): this;
    on(event: 'closeTag', handle: () => void): this;
    on(event: 'text', handle: (text: string, decode: Decode) => void): this;
    on(event: 'cdata' | 'attention', handle: (text: string) => void): this;
    on(event: 'error' | 'warn', handle: (error: Error) => void): this;
    write(xml: string): void;
    end(): void;
  }
}
