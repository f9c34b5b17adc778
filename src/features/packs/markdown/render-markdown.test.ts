import { createRequire } from "node:module";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { renderMarkdown } from "./render-markdown";

async function render(markdown: string, title?: string) {
  const notices: string[] = [];
  const references = {
    resolveImage: async () => "/files/image",
    resolveLink: async () => "/learn/course/next",
    notify: (line: number | null, { reason }: { reason: string }) => void notices.push(`${line} ${reason}`),
  };
  const result = await renderMarkdown(markdown, references, title);
  if ("reason" in result) throw new Error(`${result.line} ${result.reason}`);
  return { ...result, notices };
}

const htmlOf = async (markdown: string) => (await render(markdown, "Title")).html;
const formulasIn = async (markdown: string) =>
  [...(await htmlOf(markdown)).matchAll(/<annotation[^>]*>([^<]*)/g)].map((match) => match[1]!.trim());

test.each([
  ["**帧（frame）**是单位", "<strong>帧（frame）</strong>是"],
  ["3~5 天或 6~7 天", "3~5 天或 6~7 天"],
  ["|a|\n|-|\n|1|", '<div class="table-scroll" tabindex="0"><table>'],
  ["- [x] 完成", '<input type="checkbox" checked disabled aria-label="完成">'],
  [
    '![波](a.png "图 1")',
    '<figure><img src="/files/image" alt="波" loading="lazy"><figcaption>图 1</figcaption></figure>',
  ],
  ["## 帧长\n[上](#帧长)", '<h2 id="md-帧长">帧长</h2>\n<p><a href="#md-%E5%B8%A7%E9%95%BF">'],
  ["[下](next.md#a)", 'href="/learn/course/next#md-a"'],
  ["<details><summary>答案</summary>\n\n**是**\n\n</details>", "</summary>\n<p><strong>是</strong>"],
  ["List<String> 与 <script> 之后", "List&#x3C;String> 与 &#x3C;script> 之后"],
  ["$5 and **more** $10", "$5 and <strong>more</strong> $10"],
  ["```rust,ignore\nfn a() {}\n```", "<span>Rust</span>"],
  ["$$E=mc^2$$", 'class="katex-display"'],
])("renders %j", async (markdown, html) => {
  expect(await htmlOf(markdown)).toContain(html);
});

test("links footnotes both ways, without wording of its own", async () => {
  const html = await htmlOf("文[^1]\n\n[^1]: 注");
  for (const id of ["md-fn-1", "md-fnref-1"])
    expect(html).toMatch(new RegExp(`(?=.*"#${id}")(?=.*id="${id}")`, "s"));
  expect(html).not.toMatch(/Footnotes|Back to|aria-/);
});

test("takes the first heading as the title, and leaves no h1", async () => {
  expect(await render("# 一 `x`\n\n# 二\n\n## 三")).toMatchObject({
    title: "一 x",
    html: '<h2 id="md-二">二</h2>\n<h3 id="md-三">三</h3>',
  });
  expect((await render("# 一", "一")).html).toBe("");
  expect((await render("## 二", "一")).html).toContain("二</h2>");
});

test("frames code, keeping its text as written", async () => {
  const code = 'text = """a\n\nb"""\nprint(1)';
  const html = await htmlOf(`\`\`\`py\n${code}\n\`\`\``);
  const [head, body] = html.split('<pre tabindex="0"><code>');
  expect(head).toBe('<div class="code-block"><div class="code-block-head"><span>Python</span></div>');
  expect(body).toContain("hljs-string");
  expect(body!.match(/"code-line"/g)).toHaveLength(4);
  expect(body!.replace(/<[^>]+>/g, "")).toBe(code);
});

describe("maths", () => {
  test.each([
    ["设$a_1$与 $ b_2 $，$2x$", ["a_1", "b_2", "2x"]],
    ["from $5 to $10, or $5-$10", []],
    ["售价$5，公式$x$", ["x"]],
    ["$5 for `$HOME`", []],
    ["$$a\nb\n$$", ["a\nb"]],
  ])("in %j", async (markdown, formulas) => {
    expect(await formulasIn(markdown)).toEqual(formulas);
  });

  test.each([
    "$$\\begin{aligned}\na&=b\\\\\nc&=d\n\\end{aligned}$$\n\n**后**",
    "前\n$$\na\n- b$$ \n**后**",
    "$$a\n=\n\\$$$ **后**",
    "> $$a\n> b$$\n\n**后**",
    "- $$a\n  b$$，**后**\n- 又",
    "1. 前\n\n   $$\n   a\n   $$\n2. **后**",
  ])("ends at the closing dollars of %j", async (markdown) => {
    const { html, notices } = await render(`${markdown}\n\n$\\nope$`, "Title");
    expect(html.match(/katex-display/g)).toHaveLength(1);
    expect(html).toContain("<strong>后</strong>");
    expect(notices).toEqual([`${markdown.split("\n").length + 2} maths_invalid`]);
  });

  test("is not looked for in code", async () => {
    expect(await formulasIn("```\n$$a\nb$$\n```\n\n`$$a\nb$$`")).toEqual([]);
  });

  test("is typeset by the KaTeX whose stylesheet the site serves", () => {
    const require = createRequire(import.meta.url);
    expect(createRequire(require.resolve("rehype-katex")).resolve("katex")).toBe(require.resolve("katex"));
  });
});

test("gives notice of what it cannot show", async () => {
  const { html, notices } = await render(
    '![图](https://example.com/a.png)\n\n$\\nope$\n\n<iframe src="x"></iframe>',
  );
  expect(html).toContain('<a href="https://example.com/a.png" rel="noopener noreferrer">图</a>');
  expect(notices.sort()).toEqual(["1 image_remote", "3 maths_invalid", "5 html_removed"]);
});

test("refuses what would stall the parser, but not in a code block", async () => {
  await expect(render(`a\n\n${">".repeat(5000)}`)).rejects.toThrow("3 markdown_too_deep");
  await expect(render("a* ".repeat(5000))).rejects.toThrow("1 paragraph_too_dense");
  expect(await htmlOf(`\`\`\`\n${"a* ".repeat(5000)}\n\`\`\``)).toContain("code-block");
});

test("no mixture of markup lets anything active through", async () => {
  const pieces = fc.constantFrom(
    ...[
      "<script>x()</script>",
      "<script>",
      '<iframe src="x">',
      "</iframe>",
      "<style>p{}</style>",
      "<svg onload=x()>",
      "</svg>",
    ],
    ...[
      "<img src=x onerror=x()>",
      '<p style="color:red">',
      '<a href=" JavaScript:x()">',
      "[a](javascript:x())",
      "<form>",
    ],
    ...[
      "![a](javascript:x())",
      '<source srcset="//example.com/a">',
      "<pre>",
      "<table>",
      "<!--",
      "-->",
      "```",
      "\n",
      "\n\n",
      "# ",
      "- ",
    ],
  );
  const property = fc.asyncProperty(fc.string({ unit: pieces }), async (markdown) => {
    for (const [tag] of (await htmlOf(markdown)).matchAll(/<[^>]+>/g)) {
      expect(tag).not.toMatch(
        /^<(?:script|iframe|style|svg|form|source)| (?:on\w+|style)=|(?:href|src)="\s*javascript/i,
      );
    }
  });
  await fc.assert(property, { seed: 20270701, numRuns: 200 });
});
