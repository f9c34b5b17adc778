import { decodeText } from "../reading/decode-text";
import { collect, type Findings } from "../reading/faults";
import { normaliseLineEnds } from "../reading/typed-text";
import { problem } from "./messages";
import { Unreadable } from "./unreadable";
import type { QuestionFormat, WrittenQuestion } from "./written-question";

/** How zip (xlsx, docx), old Office, PDF and RTF files start, in hex: renaming one does not convert it. */
const documentSignatures = ["504b0304", "d0cf11e0", "25504446", "7b5c7274"];

/** A format whose reader takes decoded text with `\n` line ends. */
export function textFormat(
  names: RegExp,
  readText: (file: string, text: string, findings: Findings) => WrittenQuestion[],
): QuestionFormat {
  return {
    accepts: (name) => names.test(name),
    read(file, bytes, findings) {
      if (documentSignatures.includes(Buffer.from(bytes.subarray(0, 4)).toString("hex")))
        throw new Unreadable(null, problem("format_unsupported"));
      const text = collect(decodeText(file, bytes), findings);
      return text === undefined ? [] : readText(file, normaliseLineEnds(text), findings);
    },
  };
}
