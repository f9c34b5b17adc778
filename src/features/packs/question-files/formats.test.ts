import { readFileSync } from "node:fs";
import { strFromU8, unzipSync } from "fflate";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  paragraph,
  run,
  sheetXml,
  table,
  wordDocument,
  workbook,
  zipOf,
  type Cell,
} from "../../../../tests/support/office";
import { bankWriters, numberedBank } from "../../../../tests/support/question-files";
import { readQuestionFile } from "./read-question-file";

const fixture = (name: string) => readFileSync(`tests/fixtures/questions/${name}`);
const samples = ["workbook.xlsx", "auto-numbered.docx", "pasted-from-word.txt", "bank.gift"];
const seeded = { seed: 20270701, numRuns: 150 };

/** Each question as "stem / options → answer", then the notices; or else the faults. */
async function outline(name: string, content: string | Buffer, skipUnsupported = false) {
  const reading = await readQuestionFile(name, Buffer.from(content), { skipUnsupported });
  if (!reading.ok) return reading.faults.map(({ line, reason }) => `${line} ${reason}`);
  return [
    ...reading.value.map(({ type, stem, options, answer, explanation, points, topic }) =>
      [
        [stem, ...options].join(" / "),
        "→",
        typeof answer === "object" ? JSON.stringify(answer) : String(answer),
        type === "multiple" && "multiple",
        explanation && `(${explanation})`,
        points && `×${points}`,
        topic && `#${topic}`,
      ]
        .filter(Boolean)
        .join(" "),
    ),
    ...reading.notices.map(({ line, reason }) => `notice ${line} ${reason}`),
  ];
}

test.each(samples)("%s reads as the clean table does", async (name) => {
  const value = JSON.parse(fixture("expected.json").toString());
  expect(await readQuestionFile(name, fixture(name))).toMatchObject({ ok: true, value });
});

test.each([
  [
    "题目,A,B,答案\n甲,x,y,A\n乙,x,y,AB\n丙,,,√\n丁____,,,词\n戊,,,3.5",
    [
      "甲 / x / y → A",
      "乙 / x / y → AB multiple",
      "丙 → true",
      '丁____ → [["词"]]',
      '戊 → {"value":3.5,"tolerance":0}',
    ],
  ],
  [
    "一、多选题（每题2分）\n题目,A,B,答案\n甲,x,y,A\n二、判断题\n乙,,,1",
    ["甲 / x / y → A multiple ×2", "乙 → true"],
  ],
  [
    '题目,选项,答案\n甲,"A.x\nB.y",B\n乙,A、x|B、y,A\n丙？ A. x B. y,,B',
    ["甲 / x / y → B", "乙 / x / y → A", "丙？ / x / y → B"],
  ],
  ['题目,选项,答案\n甲,"A. x\n*B. y",B', ["甲 / x / y → B"]],
  ["题目,A,B,答案\n甲,A. 16,B. 32,B. 32", ["甲 / 16 / 32 → B"]],
  [
    "题目,答案\n为什么？,因为如此\n甲,C\n乙____,对",
    ["2 open_question", "3 options_missing", "4 type_missing"],
  ],
] as [string, string[]][])("a table with no type column: %j", async (text, expected) => {
  expect(await outline("q.csv", text)).toEqual(expected);
});

describe("a paper", () => {
  const choice = ["甲 / x / y → B"];
  test.each<[string, string[]]>([
    ["1.甲\nＡ．x　Ｂ．y\n【答案】Ｂ", choice],
    ["（1）甲\n（A）x（B）y\n答案为B。", choice],
    ["第1题 甲\na) x\nb) y\nAnswer: b", choice],
    ["1、甲\nA x\nB y\n参考答案：\nB", choice],
    ["1. 甲 A. x B. y 答案：B", choice],
    ["1. 甲（答案：B）\nA. x\nB. y", choice],
    ["1. 甲\nA. x\nB. y（正确答案）", choice],
    ["1. 甲\nA. x\n*B. y", choice],
    ["1.16 kHz？\nA.160B.1600\n答案：A\n2.乙（√）", ["16 kHz？ / 160 / 1600 → A", "乙 → true"]],
    ["1.5 is a\nA. float\nB. list\nANSWER: A", ["1.5 is a / float / list → A"]],
    [
      "1. 甲是（ B ）。\nA. x\nB. y\n2. 乙？(AB)\nA. x\nB. y\n3. 丙。（×）\n（√）4. 丁",
      ["甲是（ ）。 / x / y → B", "乙？ / x / y → AB multiple", "丙。 → false", "丁 → true"],
    ],
    ["1. 电容（A）与 P(B) 是（ ）\nA. x\nB. y\n答案：B", ["电容（A）与 P(B) 是（ ） / x / y → B"]],
    [
      "1. 甲\nA、x\nB、y\nC、A、B 都对\nD、见附录 E、F\n答案：C",
      ["甲 / x / y / A、B 都对 / 见附录 E、F → C"],
    ],
    [
      "1.【多选题】甲（2分）\nA. x\nB. y\n答案：A 解析：一\nB. 不对\n知识点：采样",
      ["甲 / x / y → A multiple (一\nB. 不对) ×2 #采样"],
    ],
    ["1. 甲\n(1) 一\n```\n2. x\n\nA. y\n```\n答案：对", ["甲\n(1) 一\n```\n2. x\n\nA. y\n``` → true"]],
    ["一、填空题（每题 3 分）\n1. 先（ ）。\n答案：检索", ['先____。 → [["检索"]] ×3']],
    [
      "A cat?\nA) x\nB) y\nANSWER: A\nA dog?\nA) x\nB) y\nANSWER: B",
      ["A cat? / x / y → A", "A dog? / x / y → B"],
    ],
    [
      "卷名\n\n请先阅读材料。\n1. 甲\n答案：对\n完",
      ["甲 → true", "notice 3 text_skipped", "notice 6 text_skipped"],
    ],
    [
      "注意事项：\n1. 限时一小时。\n一、判断题\n1. 甲\n参考答案\n1. 对",
      ["甲 → true", "notice 2 text_skipped"],
    ],
    ["1. 甲\n答案：对\n2 乙\n答案：错", ["甲 → true", "乙 → false"]],
    ["1. 甲（ A ）\nA. x\nB. y\n答案：B", ["1 answers_conflict"]],
    ["1. 电容（A）的单位？\nA. x\nB. y", ["1 answer_unclear"]],
    ["1. 甲\nA. x\tC. z\nB. y\tD. w\n答案：A", ["1 options_unclear"]],
    ["1. 甲\nA. x\nB. y\n乙\nA. x\nB. y\n答案：A", ["1 options_unclear"]],
    ["1. 甲\nA. x\nB. y\n2. 乙\n答案：对\n答案：错", ["1 answer_missing", "4 field_repeated"]],
    ["1. 甲\ufffc\n答案：对\n二、简答题\n1. 为什么？", ["1 object_unsupported", "4 type_unsupported"]],
    ["1. 甲\n```\n2. 乙", ["2 fence_unclosed"]],
  ])("%j", async (text, expected) => {
    expect(await outline("q.txt", text)).toEqual(expected);
  });

  const paper = "1. 甲\nA. x B. y\n2. 乙\nA. x B. y\n3. 丙\n";
  const answered = ["甲 / x / y → B", "乙 / x / y → A", "丙 → true"];
  test.each<[string, string[]]>([
    ["参考答案\n1. B\n2. A\n3. 对", answered],
    ["答案：\n1.B 2.A 3.√", answered],
    ["模拟卷参考答案\n1-2 BA 3、正确", answered],
    ["参考答案\n1. B\n2. A\n3. 对\n（1）要点", [...answered, "notice 10 text_skipped"]],
    ["答案：1～3：B A √", answered],
    ["题号\t1\t2\t3\n答案\tB\tA\t√", answered],
    ["答案\n题号\t答案\n1\tB\n2\tA\n3\t√", answered],
    [
      "答案与解析\n1.【答案】B\n【解析】一\n二\n2. A 解析：三\n3. 对",
      [`${answered[0]} (一\n二)`, `${answered[1]} (三)`, answered[2]!],
    ],
    [
      "参考答案\n1-2 BAA\n3. 对\n4. B",
      ["1 answer_missing", "3 answer_missing", "7 key_unreadable", "9 key_without_question"],
    ],
  ])("with the key %j", async (key, expected) => {
    expect(await outline("q.txt", paper + key)).toEqual(expected);
  });

  test("whose sections each count from 1", async () => {
    const [first, second] = ["一、单项选择题\n1. 甲\nA. x B. y\n", "二、判断题\n1. 乙\n"];
    const expected = [...choice, "乙 → false"];
    expect(await outline("q.txt", `${first}${second}参考答案\n一、单选题\n1. B\n二、判断题\n1. ×`)).toEqual(
      expected,
    );
    expect(await outline("q.txt", `${first}答案：1.B\n${second}答案：1.×`)).toEqual(expected);
    expect(await outline("q.txt", `${first}${second}参考答案\n1. B\n1. ×`)).toContain("7 key_ambiguous");
  });
});

describe("a workbook", () => {
  const header = ["题型", "题干", "答案"];
  const blank = (cell: Cell) => ({ 题目: sheetXml([header, ["填空", "____", cell]]) });
  test.each<[number, string | number, string]>([
    [0.5, 9, "50%"],
    [0.1 + 0.2, 0, "0.3"],
    [123456789012, 0, "123456789012"],
    [3.14159, "0.00", "3.14"],
    [2.6, "0", "3"],
    [7, "000", "007"],
    [46569, 14, "2027/7/1"],
    [46569, 58, "7月1日"],
    [46569, 'yyyy"年"m月', "2027年7月"],
    [0.5, "h:mm", "12:00"],
    [0.75, "# ?/?", "3/4"],
  ])("shows %d in the format %j as %s", async (value, format, shown) => {
    const file = workbook(blank({ xml: ` s="1"><v>${value}</v>` }), { format });
    expect(await outline("q.xlsx", file)).toEqual([`____ → [["${shown}"]]`]);
  });

  test("is read sheet by sheet, with merged cells and shared text", async () => {
    const sheets = {
      甲: sheetXml(
        [
          [...header, "A", "B"],
          ["多选", "甲", "A", "x", "y"],
          ["", { xml: ' t="s"><v>0</v>' }, "B", "x", "y"],
        ],
        '<mergeCell ref="A2:A3"/>',
      ),
      说明: sheetXml([["每行一题"]]),
      ".旧题": sheetXml([header, ["判断", "丙", "对"]]),
      判断题: sheetXml([header.slice(1), ["丁", "0"]]),
    };
    const strings = '<si><r><t>10</t></r><r><rPr><vertAlign val="superscript"/></rPr><t>2</t></r></si>';
    expect(await outline("q.xlsx", workbook(sheets, { strings }))).toEqual([
      "甲 / x / y → A multiple",
      "10² / x / y → B multiple",
      "丁 → false",
      "notice null sheet_skipped",
      "notice null sheet_hidden",
    ]);
  });

  test("names the sheet and row of a picture, an error or a formula never calculated", async () => {
    const drawing = "<oneCellAnchor><from><row>1</row></from></oneCellAnchor>";
    expect(await readQuestionFile("q.xlsx", workbook(blank("x"), { drawing }))).toMatchObject({
      faults: [{ file: "q.xlsx[题目]", line: 2, reason: "object_unsupported" }],
    });
    for (const xml of [' t="e"><v>#N/A</v>', "><f>1+1</f>"])
      expect(await outline("q.xlsx", workbook(blank({ xml })))).toContain("2 cell_unreadable");
  });

  test("may not stand for more than the limits", async () => {
    const rows = Array.from({ length: 300 }, () => [{ xml: ' t="s"><v>0</v>' }]);
    const repeated = workbook({ 甲: sheetXml(rows) }, { strings: `<si><t>${"x".repeat(90_000)}</t></si>` });
    expect(await outline("q.xlsx", repeated)).toEqual(["null document_too_large"]);
    // The size that the zip states for its only part, at first honestly huge and then too small.
    const bomb = zipOf({ "xl/workbook.xml": `<workbook>${" ".repeat(100_000)}</workbook>` });
    for (const [size, reason] of [
      [2 ** 27, "document_too_large"],
      [100, "document_damaged"],
    ] as const) {
      bomb.writeUInt32LE(size, bomb.lastIndexOf("PK\x01\x02") + 24);
      expect(await outline("q.xlsx", bomb)).toEqual([`null ${reason}`]);
    }
  });
});

describe("a Word file", () => {
  const read = (...blocks: string[]) =>
    outline(
      "q.docx",
      wordDocument(blocks.map((block) => (/^<w:(?:p|tbl)>/.test(block) ? block : paragraph(block))).join("")),
    );

  test("is numbered by styles, and by lists that restart", async () => {
    const list = (id: number, format: string, text: string) =>
      `<w:abstractNum w:abstractNumId="${id}"><w:lvl w:ilvl="0"><w:numFmt w:val="${format}"/><w:lvlText w:val="${text}"/></w:lvl></w:abstractNum><w:num w:numId="${id}"><w:abstractNumId w:val="${id}"/></w:num>`;
    const restart =
      '<w:num w:numId="4"><w:abstractNumId w:val="3"/><w:lvlOverride w:ilvl="0"><w:startOverride w:val="1"/></w:lvlOverride></w:num>';
    const numbering =
      list(1, "chineseCounting", "%1、") +
      list(2, "decimal", "%1.") +
      list(3, "upperLetter", "%1．") +
      restart;
    const inList = (id: number) => `<w:numPr><w:numId w:val="${id}"/></w:numPr>`;
    const styles = `<w:style w:styleId="stem"><w:pPr>${inList(2)}</w:pPr></w:style>`;
    const question = (stem: string, id: number) =>
      paragraph(stem, '<w:pStyle w:val="stem"/>') + paragraph("x", inList(id)) + paragraph("y", inList(id));
    const body =
      paragraph("多选题", inList(1)) +
      question("甲", 3) +
      question("乙", 4) +
      table([
        ["题号", "1", "2"],
        ["答案", "AB", "B"],
      ]);
    expect(await outline("q.docx", wordDocument(body, { numbering, styles }))).toEqual([
      "甲 / x / y → AB multiple",
      "乙 / x / y → B multiple",
    ]);
  });

  test("may hold questions, or only their options, in tables", async () => {
    const options = table([
      ["A. x", "B. y"],
      ["C. z", "D. w"],
    ]);
    expect(
      await read(
        "1. 甲",
        options,
        "答案：D",
        table([
          ["题干", "答案"],
          ["乙", "对"],
        ]),
      ),
    ).toEqual(["甲 / x / y / z / w → D", "乙 → true"]);
  });

  test("keeps its title out of a question with no number", async () => {
    expect(await read(paragraph("模拟卷", '<w:jc w:val="center"/>'), "甲", "答案：对")).toEqual([
      "甲 → true",
    ]);
  });

  test("keeps blanks, powers and accepted changes", async () => {
    const underline = '<w:u w:val="single"/>';
    expect(
      await read(
        "一、填空题",
        run("1. 10") +
          run("3", '<w:vertAlign w:val="superscript"/>') +
          `<w:del>${run("不")}</w:del><w:ins>${run("是")}</w:ins>` +
          run("  ", underline) +
          run("  ", underline),
        "答案：1000",
        run("2. 先") + run(" 检索 ", underline) + run("再生成") + run("旧", "<w:strike/>"),
      ),
    ).toEqual(['10³是____ → [["1000"]]', '先____再生成 → [["检索"]]', "notice 4 markup_left_out"]);
  });

  test("names each picture and equation", async () => {
    const picture = "<w:r><w:drawing/></w:r>";
    expect(
      await read("1. 甲", picture, "答案：对", `${run("2. 乙")}<m:oMath><m:f/></m:oMath>`, "答案：对"),
    ).toEqual(["1 object_unsupported", "4 object_unsupported"]);
    expect(await read(picture, "1. 甲", "答案：对", run("解析：见图") + picture)).toEqual([
      "甲 → true (见图)",
      "notice 1 object_left_out",
      "notice 2 object_left_out",
    ]);
  });
});

test.each<[string, string[]]>([
  [
    "$CATEGORY: $course$/top/检索\n\n::题::a \\= \\{b\\}\\n？{=x#好 ~y ####因为}",
    ["a = {b}\n？ / x / y → A (因为) #检索", "notice 3 feedback_left_out"],
  ],
  [
    "甲{~x =y}乙\n\n丙{F}\n\n丁{#1..2}\n\n戊{#3:0.5}",
    [
      "甲____乙 / x / y → B",
      "丙 → false",
      '丁 → {"value":1.5,"tolerance":0.5}',
      '戊 → {"value":3,"tolerance":0.5}',
    ],
  ],
  ["甲{=a;b =%50%c}", ['甲 ____ → [["a;b"]]', "notice 1 partial_credit_dropped"]],
  ["[html]<p>x<sup>2</sup> &lt; <code>y</code></p>{T}", ["x² < `y` → true"]],
  [
    "甲{=a =b ~c}\n\n乙{=a*}\n\n丙{}\n\n丁{=a -> b =c -> d}\n\n戊{T}\n己{F}\n\n庚{~a ~b}",
    [
      "1 scoring_unsupported",
      "3 scoring_unsupported",
      "5 type_unsupported",
      "7 type_unsupported",
      "9 gift_invalid",
      "12 answer_missing",
    ],
  ],
  ["甲{~a=b ~c}\n\n乙{T}", ["1 gift_invalid"]],
])("GIFT: %j", async (text, expected) => {
  expect(await outline("q.gift", text)).toEqual(expected);
  expect(await outline("q.txt", text)).toEqual(expected);
});

describe("Moodle XML", () => {
  const question = (type: string, stem: string, rest: string) =>
    `\n<question type="${type}"><questiontext format="html"><text><![CDATA[${stem}]]></text></questiontext>${rest}</question>`;
  const answer = (fraction: number, text: string, rest = "") =>
    `<answer fraction="${fraction}"><text>${text}</text>${rest}</answer>`;

  test("gives each kind, and lists what it leaves out", async () => {
    const questions = [
      question(
        "multichoice",
        "甲",
        `<single>false</single><defaultgrade>2.0000000</defaultgrade>${answer(50, "x")}${answer(-100, "y")}${answer(50, "z")}`,
      ),
      question("numerical", "乙", answer(100, "3.14", "<tolerance>0.01</tolerance>")),
      question("shortanswer", "丙____", answer(100, "x") + answer(100, "y")),
      question("truefalse", '<img src="a.png" alt="猫">是猫', answer(0, "true") + answer(100, "false")),
      question("truefalse", '<img src="a.png">是猫', answer(100, "true")),
      question("essay", "丁", ""),
    ];
    const xml = `<quiz>${questions.join("")}</quiz>`;
    expect(await outline("q.xml", xml)).toEqual(["6 object_unsupported", "7 type_unsupported"]);
    expect(await outline("q.xml", xml, true)).toEqual([
      "甲 / x / y / z → AC multiple ×2",
      '乙 → {"value":3.14,"tolerance":0.01}',
      '丙____ → [["x","y"]]',
      "[猫]是猫 → false",
      "notice 5 media_left_out",
      "notice 6 question_skipped",
      "notice 7 question_skipped",
    ]);
  });

  test.each([
    ['<!DOCTYPE quiz [<!ENTITY a "aa"><!ENTITY b "&a;&a;">]><quiz>&b;</quiz>', "1 xml_entities"],
    [`<quiz>${question("truefalse", "甲", answer(100, "true"))}`, "2 xml_invalid"],
    ["<a>".repeat(1000), "1 markup_too_complex"],
    [`<quiz>${question("truefalse", "<div>".repeat(1000), "")}</quiz>`, "2 markup_too_complex"],
    ["<html/>", "null xml_not_quiz"],
  ])("refuses case %#", async (xml, fault) => {
    expect(await outline("q.xml", xml)).toEqual([fault]);
  });
});

describe.each(Object.entries(bankWriters))("%s", { timeout: 60_000 }, (name, write) => {
  test("gives back any questions as typed", async () => {
    const text = fc
      .string({ unit: fc.constantFrom(...'题a1,"<&{}=~#:%\\𠮷') })
      .map((middle) => `问${middle}？`);
    const choice = fc.record({
      stem: text,
      options: fc.array(text, { minLength: 2, maxLength: 4 }),
      right: fc.nat(1),
    });
    const property = fc.asyncProperty(fc.array(choice, { minLength: 1 }), async (bank) => {
      const value = bank.map(({ stem, options, right }) => ({
        type: "single",
        stem,
        options,
        answer: "AB"[right],
      }));
      expect(await readQuestionFile(name, write(bank))).toMatchObject({ value });
    });
    await fc.assert(property, { ...seeded, numRuns: 40 });
  });

  test("reads 10,000 questions", async () => {
    const reading = await readQuestionFile(name, write(numberedBank(10_000)));
    expect(reading.ok && reading.value.length).toBe(10_000);
  });
});

describe("no input crashes a reader", { timeout: 60_000 }, () => {
  const tokens = [
    ...'\n\n\t 　1.、（）()AB*√{}=~#%\\<>&"-_`\ufffc',
    "1.",
    "A.",
    "B.",
    "Z.",
    "z)",
    "答案：",
    "解析：",
    "参考答案\n",
    "题号",
    "一、判断题\n",
    "1-3",
    "```",
    "::",
    "[html]",
    "</",
    "99999999",
    "-1",
  ];
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(6), fc.constantFrom(...tokens)), {
    minLength: 1,
    maxLength: 8,
  });
  const edit = (text: string, changes: [number, number, string][]) =>
    changes.reduce(
      (now, [at, cut, token]) =>
        now.slice(0, at % (now.length + 1)) + token + now.slice((at % (now.length + 1)) + cut),
      text,
    );
  const survives = async (name: string, content: string | Buffer) => {
    expect((await outline(name, content)).length).toBeGreaterThan(0);
  };

  test.each(Object.entries(bankWriters))("%s, damaged anywhere", async (name, write) => {
    const sound = write(numberedBank(3));
    const zipped = sound.toString("latin1", 0, 2) === "PK";
    const parts = zipped
      ? Object.entries(unzipSync(sound)).map(([path, bytes]) => [path, strFromU8(bytes)] as const)
      : [];
    const property = fc.asyncProperty(edits, fc.nat(), async (changes, pick) => {
      await survives(name, Buffer.from(edit(sound.toString("latin1"), changes), "latin1"));
      if (!zipped) return survives(name, edit(sound.toString(), changes));
      // Edits to values keep the XML well formed, and so reach the code behind the parser.
      const [path, xml] = parts[pick % parts.length]!;
      const pieces = xml.split('"');
      for (const [at, , token] of changes)
        if (((at % pieces.length) | 1) < pieces.length) pieces[(at % pieces.length) | 1] = token;
      await survives(name, zipOf({ ...Object.fromEntries(parts), [path]: pieces.join('"') }));
      await survives(name, zipOf({ ...Object.fromEntries(parts), [path]: edit(xml, changes) }));
    });
    await fc.assert(property, seeded);
  });

  test.each(["q.txt", "q.gift"])("%s, of any marks in any order", async (name) => {
    const text = fc.string({ unit: fc.constantFrom(...tokens), size: "medium" });
    await fc.assert(
      fc.asyncProperty(text, (content) => survives(name, `1. 甲\n${content}`)),
      { ...seeded, numRuns: 500 },
    );
  });

  test("nor do the longest lines of one repeated mark", async () => {
    for (const token of tokens.filter((each) => !each.includes("\n"))) {
      const long = token.repeat(99_000 / token.length);
      await survives("q.txt", `1. 甲${long}x\nA. ${long}x\n答案：${long}x\n参考答案\n1. ${long}x`);
      await survives("q.gift", `${long}x{T}\n\n甲{=${long}x}`);
    }
  });
});
