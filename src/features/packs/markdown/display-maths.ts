import type { Code, Construct, State, Tokenizer } from "micromark-util-types";

const [space, dollarSign, backslash] = [32, 36, 92];

/** The parser's codes for line ends lie below those of a tab, -2 and -1. */
const endsLine = (code: Code): boolean => code === null || code < -2;
const isBlank = (code: Code): boolean => code === space || code === -1 || code === -2;

const tokenizeNextLine: Tokenizer = function (effects, ok, nok) {
  return (code) => {
    effects.enter("lineEnding");
    effects.consume(code);
    effects.exit("lineEnding");
    // A lazy line has left the quote or list item that holds the formula.
    return (next) => (this.parser.lazy[this.now().line] ? nok(next) : ok(next));
  };
};

const tokenizeFence: Tokenizer = (effects, ok, nok) => {
  let size = 0;
  const dollars: State = (code) => {
    if (code === dollarSign) {
      size++;
      effects.consume(code);
      return dollars;
    }
    if (size < 2) return nok(code);
    effects.exit("mathFlowFence");
    return ok(code);
  };
  return (code) => {
    effects.enter("mathFlowFence");
    return dollars(code);
  };
};

const nextLine: Construct = { tokenize: tokenizeNextLine, partial: true };
const fence: Construct = { tokenize: tokenizeFence, partial: true };

const tokenizeFormula: Tokenizer = function (effects, ok, nok) {
  let onFirstLine = true;

  const between: State = (code) => {
    // A formula that closes on its first line is part of a paragraph.
    if (code === dollarSign) return onFirstLine ? nok(code) : effects.attempt(fence, close, startTex)(code);
    if (!endsLine(code)) return startTex(code);
    if (this.interrupt) return ok(code);
    onFirstLine = false;
    return code === null ? close(code) : effects.attempt(nextLine, between, close)(code);
  };
  const startTex: State = (code) => {
    effects.enter("mathFlowValue");
    return takeTex(code);
  };
  const takeTex: State = (code) => {
    effects.consume(code);
    return code === backslash ? escaped : tex;
  };
  const escaped: State = (code) => {
    if (endsLine(code)) return tex(code);
    effects.consume(code);
    return tex;
  };
  const tex: State = (code) => {
    if (code !== dollarSign && !endsLine(code)) return takeTex(code);
    effects.exit("mathFlowValue");
    return between(code);
  };

  const close: State = (code) => {
    effects.exit("mathFlow");
    if (!isBlank(code)) return startText(code);
    effects.enter("whitespace");
    return blanks(code);
  };
  const blanks: State = (code) => {
    if (isBlank(code)) {
      effects.consume(code);
      return blanks;
    }
    effects.exit("whitespace");
    return startText(code);
  };
  const startText: State = (code) => {
    if (endsLine(code)) return ok(code);
    effects.enter("paragraph");
    effects.enter("chunkText", { contentType: "text" });
    return text(code);
  };
  const text: State = (code) => {
    if (!endsLine(code)) {
      effects.consume(code);
      return text;
    }
    effects.exit("chunkText");
    effects.exit("paragraph");
    return ok(code);
  };

  return (code) => {
    effects.enter("mathFlow");
    return effects.attempt(fence, between, nok)(code);
  };
};

/**
 * A formula of several lines, from a `$$` that starts a line to the next `$$`, wherever that stands.
 * remark-math's own, whose tokens these are, closes only at a `$$` alone on its line.
 */
export const displayFormula: Construct = {
  name: "displayFormula",
  tokenize: tokenizeFormula,
  concrete: true,
};
