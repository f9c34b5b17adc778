import { child, type XmlElement } from "../read-xml";
import { shiftScript } from "../shift-script";
import { objectMark } from "../written-question";

export interface Paragraph {
  text: string;
  underlined: string[];
  /** Whether hidden or struck-out text, a footnote or a comment was left out. */
  incomplete: boolean;
}

interface Span {
  text: string;
  underlined: boolean;
  position: string | undefined;
}

const signs = new Map(Object.entries({ tab: "\t", ptab: "\t", br: "\n", cr: "\n", noBreakHyphen: "-" }));
const objects = new Set(["drawing", "pict", "object", "AlternateContent"]);
const notes = new Set(["footnoteReference", "endnoteReference", "commentReference"]);

/** Ticks and crosses from Insert → Symbol, by font and code. */
const symbols = new Map(
  Object.entries({ "Wingdings F0FC": "√", "Wingdings F0FB": "×", "Symbol F0D6": "√", "Symbol F0B4": "×" }),
);

/** A paragraph as it reads with all tracked changes accepted. */
export function readParagraph(paragraph: XmlElement): Paragraph {
  const spans: Span[] = [];
  let incomplete = false;
  const add = (text: string, underlined = false, position?: string): void => {
    const last = spans.at(-1);
    if (last?.underlined === underlined && last.position === position) last.text += text;
    else if (text !== "") spans.push({ text, underlined, position });
  };
  const walk = (element: XmlElement): void => {
    const { name, children } = element;
    if (name === "del" || name === "moveFrom" || name === "pPr") return;
    // An equation that is only a row of signs is text; a fraction or a root is not.
    if (objects.has(name) || (name === "oMath" && children.some((part) => part.name !== "r")))
      return add(objectMark);
    if (name !== "r") return children.forEach(walk);

    const properties = child(element, "rPr");
    const has = (property: string): boolean => {
      const setting = child(properties, property);
      return setting !== undefined && !/^(?:0|false|off|none)$/.test(setting.attributes.val ?? "");
    };
    const text = children.map(textOf).join("");
    const removed = has("vanish") || has("strike") || has("dstrike");
    incomplete ||= (removed && text.trim() !== "") || children.some((part) => notes.has(part.name));
    if (!removed) add(text, has("u"), child(properties, "vertAlign")?.attributes.val);
  };
  walk(paragraph);

  // A blank in Word is usually underlined spaces.
  const text = spans
    .map((span) =>
      span.underlined && /^(?:[^\S\n]{2,}|[\t\u3000])$/.test(span.text)
        ? "____"
        : shiftScript(span.text, span.position),
    )
    .join("");
  const underlined = spans
    .filter((span) => span.underlined && /[^\s_]/.test(span.text))
    .map((span) => span.text);
  return { text, underlined, incomplete };
}

function textOf({ name, text, attributes }: XmlElement): string {
  if (name === "t") return text;
  if (name === "sym")
    return symbols.get(`${attributes.font} ${attributes.char?.toUpperCase()}`) ?? objectMark;
  if (name === "instrText" && /^\s*eq\b/i.test(text)) return objectMark;
  return objects.has(name) || name === "ruby" ? objectMark : (signs.get(name) ?? "");
}
