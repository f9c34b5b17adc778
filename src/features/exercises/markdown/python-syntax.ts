import { parser } from "@lezer/python";

const strictParser = parser.configure({ strict: true });

/** What `ast.literal_eval` takes, by the grammar's names. */
const literalParts = new Set(
  `Number String ContinuedString Escape Boolean None Ellipsis Comment UnaryExpression ArithOp ArrayExpression
  TupleExpression DictionaryExpression SetExpression ParenthesizedExpression ( ) [ ] { } , :`.split(/\s+/),
);
const otherLiterals = /^(?:set\(\)|-?[\d.]+ ?[+-] ?[\d.]+j)$/;

type Node = ReturnType<typeof parser.parse>["topNode"];

/** The grammar does not know `1.`, which Python does. */
function completeFloats(text: string): string {
  return text.replace(/(?<=\d)\.(?![\p{L}\d_])/gu, ".0");
}

function parseExpression(text: string): Node | undefined {
  try {
    const statement = strictParser.parse(`${text}\n`).topNode.firstChild;
    return statement?.name === "ExpressionStatement" ? statement : undefined;
  } catch (error) {
    if (error instanceof SyntaxError) return undefined;
    throw error;
  }
}

export function isExpression(text: string): boolean {
  return parseExpression(completeFloats(text)) !== undefined;
}

export function isLiteral(written: string): boolean {
  const text = completeFloats(written);
  function holdsLiterals(parent: Node): boolean {
    for (let node = parent.firstChild; node; node = node.nextSibling) {
      if (otherLiterals.test(text.slice(node.from, node.to))) continue;
      if (!literalParts.has(node.name) || !holdsLiterals(node)) return false;
    }
    return true;
  }
  const expression = parseExpression(text);
  return expression !== undefined && holdsLiterals(expression);
}
