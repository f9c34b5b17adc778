export interface Tag {
  /** Just past the closing `>`. */
  end: number;
  /** Quoted values without their quotes, and the source text of `{expressions}`. */
  attributes: Map<string, string>;
}

export const maxTagLength = 20_000;

/** Reads the attributes of an HTML or JSX tag, from just past its name. Undefined if it is not a tag after all. */
export function readTag(source: string, from: number): Tag | undefined {
  const text = source.slice(from, from + maxTagLength);
  const attributes = new Map<string, string>();
  const token = /\s*(?:(\/?>)|([\w:@.-]+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|(\{)|([^\s>]+)))?|(\{))/y;
  for (let match = token.exec(text); match; match = token.exec(text)) {
    const [, close, name = "", double, single, brace, bare, spread] = match;
    if (close) return { end: from + token.lastIndex, attributes };
    let value = double ?? single ?? bare ?? "";
    if (brace ?? spread) {
      const end = findClosingBrace(text, token.lastIndex);
      if (end === undefined) return undefined;
      value = text.slice(token.lastIndex, end);
      token.lastIndex = end + 1;
    }
    attributes.set(name.toLowerCase(), value);
  }
  return undefined;
}

function findClosingBrace(text: string, from: number): number | undefined {
  let depth = 1;
  let quote: string | undefined;
  for (let index = from; index < text.length; index++) {
    const character = text[index]!;
    if (character === "\\") index++;
    else if (quote) quote = character === quote ? undefined : quote;
    else if ("\"'`".includes(character)) quote = character;
    else if (character === "{") depth++;
    else if (character === "}" && --depth === 0) return index;
  }
  return undefined;
}
