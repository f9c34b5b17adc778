import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import fc from "fast-check";
import { afterAll, describe, expect, test } from "vitest";
import type { Fault } from "../pack";
import { readPack } from "../reading/read-pack";
import { nameFolder, toSlug } from "./name-course";

type Files = Record<string, string>;

const scratch = mkdtempSync(join(tmpdir(), "repositories-"));
afterAll(() => rmSync(scratch, { recursive: true }));

function read(files: Files, options: Parameters<typeof readPack>[1] = {}) {
  const folder = mkdtempSync(join(scratch, "repo-"));
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return readPack(folder, { slug: "demo", ...options });
}

const places = (list: Fault[]) => list.map(({ file, line, reason }) => `${file}:${line} ${reason}`);

async function accept(files: Files) {
  const reading = await read(files);
  if (!reading.ok) throw new Error(places(reading.faults).join("\n"));
  const { chapters } = reading.value;
  return {
    ...reading.value,
    outline: chapters.map(({ section, title, key }) => `${section ?? ""}|${title}|${key}`),
    html: chapters.map(({ html }) => html).join("\n"),
    notices: places(reading.notices.filter(({ reason }) => reason !== "settings_inferred")),
  };
}

async function reasons(files: Files) {
  const reading = await read(files);
  return reading.ok ? [] : reading.faults.map(({ reason }) => reason);
}

const formulas = (html: string) => [...html.matchAll(/x-tex">([^<]*)/g)].map(([, tex]) => tex!.trim());

describe("order and sections", () => {
  test("docsify, below the repository's root, with spaces and Chinese in names", async () => {
    const { outline, notices, offering, html } = await accept({
      LICENSE: "",
      "docs/index.html": "<script>window.$docsify = {\n  name: '小书' }</script>",
      "docs/_sidebar.md":
        "* **基础**\r\n  * [乙](二/第2章%20乙.md)\r\n  * [甲](一/第1章 甲.md)\r\n* [丙](/丙)\r\n* [无](gone.md)\r\n* [又](丙.md)",
      "docs/README.md": "# 首页\n\n[去](#/丙?id=小节)",
      "docs/一/第1章 甲.md": "[去][乙]\n\n[乙]: 二/第2章%20乙.md",
      "docs/二/第2章 乙.md": "!> 当心\n\n[回](../)",
      "docs/丙.md": "## 小节 {docsify-ignore}",
      "docs/草稿.md": "未完",
    });
    expect(offering.title).toBe("小书");
    expect(outline).toEqual(["|首页|README", "基础|乙|二-第2章-乙", "基础|甲|一-第1章-甲", "|丙|丙"]);
    expect(notices).toEqual([
      "docs/_sidebar.md:5 entry_unresolved",
      "docs/_sidebar.md:6 entry_repeated",
      "docs/草稿.md:null document_unlisted",
    ]);
    for (const address of ["丙#md-小节", "二-第2章-乙", "README"])
      expect(html).toContain(`href="/learn/demo/${encodeURI(address)}"`);
    expect(html).toMatch(/<blockquote>\s*<p><strong>注意<\/strong> 当心/);
  });

  test("one entry around the whole book is no section", async () => {
    const files = {
      "_sidebar.md": "- [书](a.md)\n  - [一](b.md)\n    - [附](c.md)",
      "a.md": "a",
      "b.md": "b",
      "c.md": "c",
    };
    expect((await accept(files)).outline).toEqual(["|书|a", "一|一|b", "一|附|c"]);
  });

  test("mdBook, with parts, drafts and includes", async () => {
    const { outline, notices, html, offering } = await accept({
      "book.toml": '[book]\ntitle = "Book"',
      "src/SUMMARY.md":
        "# Summary\n\n[Pre](pre.md)\n\n# In/Out\n\n- [One](one.md)\n- [Draft]()\n\n---\n\n[End](end.md)",
      "src/pre.md": "[one](one.html#top)",
      "src/one.md":
        "```\n{{#include ../a.txt:part}}\n{{#include ../a.txt:1}}\n```\n\n{{#include ../../secret}}",
      "src/end.md": '{% hint style="danger" %}\nHot\n{% endhint %}\n\n{% for x in y %}',
      "a.txt": "first\n// ANCHOR: part\ninside\n// ANCHOR_END: part\nlast",
    });
    expect(offering.title).toBe("Book");
    expect(outline).toEqual(["|Pre|pre", "In/Out|One|one", "|End|end"]);
    expect(notices).toEqual(["src/SUMMARY.md:8 entry_unresolved", "src/one.md:6 include_missing"]);
    expect(html).toMatch(/demo\/one#md-top[^]*inside[^]*first[^]*Warning[^]*\{% for/);
    expect(html).not.toMatch(/last|ANCHOR|hint/);
  });

  test("plain files go by name, a README first, and keep distinct keys", async () => {
    const names = ["10-z", "2-y", "README", "CONTRIBUTING", "3-部分/01-x", "3-部分/02-x", "3-部分/index"];
    const { chapters, notices } = await accept({
      ...Object.fromEntries(names.map((name) => [`${name}.md`, "文"])),
      "4.md": "",
    });
    expect(chapters.map(({ key }) => key)).toEqual([
      "README",
      "y",
      "部分-index",
      "3-部分-01-x",
      "3-部分-02-x",
      "z",
    ]);
    expect(notices).toEqual(["CONTRIBUTING.md:null document_unlisted", "4.md:null document_empty"]);
  });

  test.each<[Files, string]>([
    [{ "u/en/_toctree.yml": "", "u/zh/_toctree.yml": "", "a.md": "a" }, "contents_several"],
    [{ "_toctree.yml": "title: [", "a.md": "a" }, "contents_invalid"],
    [{ "_toctree.yml": "- &a\n  sections: [*a]", "a.md": "a" }, "contents_invalid"],
    [{ "SUMMARY.md": "- [x](x.md)", "a.md": "a" }, "contents_empty"],
    [{ "a.ipynb": "{}" }, "notebook_invalid"],
    [{ "chapters/a.md": "a", "questions.csv": "题型,题干,答案\n判断,甲,对" }, "settings_missing"],
    [{ "college.yaml.txt": "", "a.md": "a" }, "settings_missing"],
  ])("refuses %j", async (files, reason) => expect(await reasons(files)).toEqual([reason]));

  test("names a course after its repository, and reports progress", async () => {
    const slugs = ["/a/My_Book-main.zip", "/a/course/units/zh-CN", "/a/语音入门/docs"].map((path) =>
      toSlug(nameFolder(path)),
    );
    expect(slugs).toEqual(["my-book", "course-zh-cn", "yu-yin-ru-men"]);
    const steps: string[] = [];
    const reading = await read(
      { "a.md": "a" },
      { title: "另名", onProgress: (...step) => steps.push(step.join()) },
    );
    expect(reading).toMatchObject({ value: { offering: { title: "另名" } } });
    expect(steps).toEqual(["converting,1,1", "rendering,1,1"]);
  });
});

test("MDX becomes Markdown without being run, and notices keep the author's line numbers", async () => {
  const { outline, html, notices } = await accept({
    "_toctree.yml":
      "- title: 单元\n  sections:\n  - local: u/a\n    title: 甲\n  - local: u/b\n    title: 乙",
    "u/a.mdx": [
      'import X from "./x"\n',
      "# 甲 [[top]]\n\n## 节 [[part]]\n",
      '<Banner\n  items={[{a: ">"}]} />\n',
      '<Question choices={[{text: "左 `x`", explain: "不对"}, {text: \'右 }\', correct: true,},]} />\n',
      "<Question choices={[globalThis.ran = true]} />\n",
      '<hfoptions id="x">\n<hfoption id="一法">\n```python\nimport os\n<Tip/>\n```\n</hfoption>\n</hfoptions>\n',
      '<iframe\n  src="https://example.com/demo"\n></iframe>\n',
      "> [!TIP]\n> 用 <YOUR_KEY>，见[乙](b)与[丙](c)。",
    ].join("\n"),
    "u/b.mdx": "[甲](./a#part)",
  });
  expect(outline).toEqual(["单元|甲|u-a", "单元|乙|u-b"]);
  expect(globalThis).not.toHaveProperty("ran");
  expect(notices).toEqual(
    [
      "1 code_dropped",
      "7 component_dropped",
      "10 quiz_static",
      "12 component_dropped",
      "23 embed_linked",
      "28 link_unresolved",
    ].map((notice) => `u/a.mdx:${notice}`),
  );
  for (const part of [
    'id="md-part"',
    "u-a#md-part",
    "答案：B",
    "<strong>一法",
    "&#x3C;Tip/>",
    "YOUR_KEY",
    'href="https://example.com/demo"',
    "<strong>提示",
  ])
    expect(html).toContain(part);
  expect(html).not.toMatch(/hfoption|\[\[|choices/);
});

test("HTML that a formatter spread over lines still works", async () => {
  const image = '<img\n  src="a.png"\n  alt="图"\n/>';
  const { html } = await accept({
    "a.md": image,
    "b.mdx": [
      `<figure>\n${image.replace("/>", "style={{ margin: 0 }} width={30}\n/>")}\n</figure>`,
      '- <a\n    href="https://example.com/1"\n  >\n    一\n  </a>',
      '> 见{" "}\n> <a\n>   href="https://example.com/2"\n> >\n>   二\n> </a>',
      "<details>\n<summary>三</summary>\n[甲](a)\n</details>",
    ].join("\n\n"),
    "a.png": "a",
  });
  expect(html.match(/<img[^>]*src="\/files/g)).toHaveLength(2);
  expect(html).toMatch(/width="30"[^]*com\/1"[^>]*>\s*一[^]*com\/2"[^>]*>\s*二[^]*learn\/demo\/a"/);
  expect(html).not.toMatch(/&#x3C;|\/>|[{}]/);
});

test("pictures: local, embedded, on a code host with a copy here, elsewhere and missing", async () => {
  const { html, notices, media } = await accept({
    "章/a.md": [
      "---\nauthor: x\n---",
      "![一](<../图/a (1).png> ':size=50%')",
      "<div><img src='https://raw.githubusercontent.com/o/r/main/docs/图/b.png'></div>",
      "![二](https://example.com/b.png)",
      "![三](../../out.png) `![](code.png)`",
      "![](data:image/png;base64,AAAA)",
    ].join("\n\n"),
    "图/a (1).png": "a",
    "图/b.png": "b",
  });
  expect(media).toHaveLength(3);
  expect(html.match(/<img[^>]*src="\/files\//g)).toHaveLength(3);
  expect(html).toMatch(/查看图片：二（example.com）[^]*缺少图片：三[^]*code\.png/);
  expect(notices).toEqual(
    ["1 keys_dropped", "7 image_local_copy", "9 image_remote", "11 image_dropped"].map(
      (notice) => `章/a.md:${notice}`,
    ),
  );
});

test("maths in brackets is typeset, but not escaped prose or code", async () => {
  const text = String.raw`\(a_1\) \\( b\_2 \\) \(c\)3 \(optional\) \[1\] ${"`\\(d\\)`"} $e$

\[
f \\[2pt] g
\]`;
  const { html } = await accept({ "a.md": text });
  expect(formulas(html)).toEqual(["a_1", "b_2", "c", "e", String.raw`f \\[2pt] g`]);
  expect(html).toContain("(optional) [1]");
});

test("a bare TeX environment is typeset, but not twice or in code", async () => {
  const wrap = (name: string, tex: string) => `\\begin{${name}}\n${tex}\n\\end{${name}}`;
  const bare = wrap("equation", "a_1\n- b_1 \\label{a}");
  const { html, notices } = await accept({
    "a.md": [
      `前\n${bare}\n后`,
      `即 ${wrap("align*", "a&=b")}。`,
      wrap("eqnarray", "a &=& b"),
      `$$${wrap("aligned", "a")}$$`,
      "$\\begin{matrix}a\\end{matrix}$ `\\begin{align}a\\end{align}`",
      `~~~tex\n${bare}\n~~~`,
      "    \\begin{align}a\\end{align}",
      "\\begin{align} [无](gone.md)",
    ].join("\n\n"),
  });
  expect(formulas(html)).toHaveLength(5);
  expect(html).not.toContain("$");
  expect(notices).toEqual(["a.md:31 link_unresolved"]);
});

test("a path may hold spaces", async () => {
  const { html, notices } = await accept({
    "章/a.md":
      '![一](../图/结构 图.png) ![二](../图/a (1) b.png "题 a.png") [乙](乙 b.md#x)\n\n![三](无 此.png) `![](a b.png)`',
    "章/乙 b.md": "b",
    "图/结构 图.png": "a",
    "图/a (1) b.png": "b",
  });
  expect(html.match(/<img[^>]*src="\/files\//g)).toHaveLength(2);
  expect(html).toMatch(/title="题 a.png"[^]*#md-x[^]*<code>!\[\]\(a b\.png\)/);
  expect(notices).toEqual(["章/a.md:3 image_dropped"]);
});

test("mdBook's hidden lines are left out of Rust, and of nothing else", async () => {
  const text =
    "```rust,ignore\n# fn hidden() {\n#[test]\nlet a = 1;\n## b\n#\n# }\n```\n\n```sh\n# kept\n```\n\n[x](gone.md)";
  const { html, notices } = await accept({ "SUMMARY.md": "- [A](a.md)", "a.md": text });
  expect(html).toContain('hljs-keyword">let');
  expect(html.replace(/<[^>]+>/g, "")).toContain("Rust#[test]\nlet a = 1;\n# b\nShell# kept");
  expect(notices).toEqual(["a.md:14 link_unresolved"]);
  expect((await accept({ "a.md": text })).html).toContain("hidden");
});

test("a book with its own settings, a zip and a short name are not named after their parent", () => {
  const book = join(scratch, "parent", "book");
  mkdirSync(book, { recursive: true });
  expect(nameFolder(book)).toBe("parent");
  writeFileSync(join(book, "book.toml"), "");
  const names = [book, join(book, "src"), "/a/docs.zip", "/a/ai-ml"].map(nameFolder);
  expect(names).toEqual(["book", "book", "docs", "ai-ml"]);
});

test("a notebook keeps its outputs", async () => {
  const outputs = [
    { text: ["10%\r", "done\n"] },
    { traceback: ["\u001b[31mValueError\u001b[0m\u0000"] },
    { data: { "image/png": "AAAA\n", "text/plain": "<Figure>" } },
    {
      data: {
        "text/html": ["<style>a{}</style>\n\n", "    <table><tr><td>cell</td></tr></table><script></script>"],
      },
    },
    { data: { "application/vnd.jupyter.widget-view+json": {}, "text/plain": "Slider" } },
    { text: "x".repeat(20_000) },
  ];
  const cells = [
    {
      cell_type: "markdown",
      source: ["# 实验\n", "![](attachment:p.png)"],
      attachments: { "p.png": { "image/png": "BBBB" } },
    },
    { cell_type: "code", source: "print('```')", outputs },
  ];
  const { outline, html, media, notices } = await accept({
    "实验.ipynb": JSON.stringify({ cells, loss: 0 }).replace(/0}$/, "NaN}"),
  });
  expect(outline).toEqual(["|实验|实验"]);
  expect(media).toHaveLength(2);
  expect(html).toMatch(/done[^]*ValueError[^]*<img[^]*<td>cell[^]*Slider/);
  expect(html).not.toMatch(/10%|\[31m|Figure|\0/);
  expect(notices).toEqual(["实验.ipynb:null output_dropped", "实验.ipynb:null output_shortened"]);
});

test("no text makes a reader throw", async () => {
  const pieces =
    '<Tip|<Question choices={|<img src=|<iframe |/>|>|}|"|`|```|\n|\n\n|- |# |[a](|![|](|)|a.mdx|\\(|\\)|$|---|%|{{#include a.mdx}}|: |中|//';
  const text = fc
    .array(fc.constantFrom(...pieces.split("|")), { maxLength: 30 })
    .map((parts) => parts.join(""));
  const other = fc.constantFrom("b.md", "b.ipynb", "_sidebar.md", "_toctree.yml");
  await fc.assert(
    fc.asyncProperty(text, other, text, async (a, name, b) => void (await read({ "a.mdx": a, [name]: b }))),
    { seed: 4, numRuns: 60 },
  );
});
