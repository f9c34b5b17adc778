import { setImmediate as nextTurn } from "node:timers/promises";
import { posix } from "node:path";
import { stringify } from "yaml";
import { formatBytes } from "~/platform/format-bytes";
import { excerpt, placeProblem, type Findings, type Problem } from "~/platform/reading/faults";
import type { Fault, Progress } from "../pack";
import { chapterProblem } from "../reading/chapter-messages";
import { fileProblem } from "../reading/file-messages";
import { packLimits } from "../reading/limits";
import type { PackFiles } from "../reading/pack-files";
import { slug as slugRule } from "../reading/value-rules";
import { collectAssets, holdFile, type Assets } from "./assets";
import { convertComponents } from "./convert-components";
import { convertDialects } from "./convert-dialects";
import { convertLooseSyntax } from "./convert-loose-syntax";
import { createFinder } from "./find-files";
import { hideRustLines } from "./hide-rust-lines";
import { includeFiles } from "./include-files";
import { loadPage, type LoadedPage } from "./load-page";
import { problem } from "./messages";
import { nameChapters } from "./name-chapters";
import { findTitle, nameFolder, toSlug } from "./name-course";
import { findContents, listPages, type Page } from "./read-contents";
import { createRetarget, type Targets } from "./retarget";
import { rewriteReferences } from "./rewrite-references";

export interface Converted {
  files: PackFiles;
  /** Moves a finding about the pack to its place in the author's own files. */
  trace: (finding: Fault) => Fault;
}

/**
 * Makes a content pack, in memory, of a tutorial repository. The pack is then read like any other, so what is
 * stored is plain Markdown, and an export needs to know nothing of where it came from.
 */
export async function convertRepository(
  location: string,
  files: PackFiles,
  options: { slug?: string; title?: string; onProgress?: Progress },
  findings: Findings,
): Promise<Converted | undefined> {
  const refuse = (fault: Problem): undefined =>
    void findings.faults.push(placeProblem(location, null, fault));
  const [contents, ...others] = findContents(files);
  if (contents && others.length > 0)
    return refuse(
      problem("contents_several", excerpt([contents, ...others].map(({ path }) => path).join(", "), 200)),
    );
  const root = contents?.path.replace(/[^/]+$/, "") ?? "";

  const folder = nameFolder(location);
  const slug = options.slug ?? slugRule.read(toSlug(folder));
  if (slug === undefined) return refuse(problem("slug_unknown"));
  const title = options.title ?? (await findTitle(files, root)) ?? (folder || slug);
  findings.notices.push(placeProblem(location, null, problem("settings_inferred", slug, title)));
  const pack: PackFiles = new Map();
  const write = (path: string, text: string): unknown => pack.set(path, holdFile(path, Buffer.from(text)));
  write("college.yaml", stringify({ kind: "course", slug, title }));

  const find = createFinder(files, root);
  const assets = collectAssets(pack);
  const pages = await loadPages(await listPages(files, contents, find, findings), assets, findings);
  if (!pages)
    return refuse(
      chapterProblem("chapters_too_many", packLimits.chapters, formatBytes(packLimits.allChapterBytes)),
    );
  if (pages.length === 0) return findings.faults.length > 0 ? undefined : refuse(problem("contents_empty"));

  const paths = pages.map(({ file }) => file.path);
  const keys = nameChapters(paths, root);
  const names = keys.map((key, index) => `${String(index + 1).padStart(3, "0")}-${key}.md`);
  const targets = { find, assets, chapterNames: new Map(paths.map((path, index) => [path, names[index]!])) };
  const isMdBook = contents?.path === `${root}SUMMARY.md`;
  const sources = new Map<string, { file: string; origins: (number | undefined)[] }>();
  for (const [index, page] of pages.entries()) {
    // Lets a running site answer requests between pages.
    await nextTurn();
    await convertPage(page, targets, isMdBook);
    const { file, draft, frontMatter } = page;
    const given = { id: keys[index], title: page.title || undefined, section: page.section || undefined };
    const head = `---\n${stringify({ ...given, ...frontMatter, title: given.title ?? frontMatter.title }, { lineWidth: 0 })}---\n\n`;
    const path = posix.join("chapters", names[index]!);
    write(path, head + draft.text);
    sources.set(path, {
      file: file.path,
      origins: [
        ...head
          .split("\n")
          .slice(1)
          .map(() => undefined),
        ...draft.origins,
      ],
    });
    options.onProgress?.("converting", index + 1, pages.length);
  }

  return {
    files: pack,
    trace(finding) {
      const source = sources.get(finding.file);
      return source
        ? { ...finding, file: source.file, line: source.origins[(finding.line ?? 0) - 1] ?? null }
        : finding;
    },
  };
}

/** Undefined when they are more than a course may hold. */
async function loadPages(
  pages: Page[],
  assets: Assets,
  findings: Findings,
): Promise<(Page & LoadedPage)[] | undefined> {
  if (pages.length > packLimits.chapters) return undefined;
  const loaded: (Page & LoadedPage)[] = [];
  let length = 0;
  for (const page of pages) {
    const content = await loadPage(page.file, assets, findings);
    if (!content) continue;
    length += content.draft.text.length;
    if (length > packLimits.allChapterBytes) return undefined;
    if (content.draft.text.length <= packLimits.chapterBytes) loaded.push({ ...page, ...content });
    else
      findings.faults.push(
        placeProblem(
          page.file.path,
          null,
          fileProblem("file_too_large", formatBytes(packLimits.chapterBytes)),
        ),
      );
  }
  return loaded;
}

async function convertPage(
  { file, draft }: Page & LoadedPage,
  targets: Targets,
  isMdBook: boolean,
): Promise<void> {
  await includeFiles(draft, (reference) => targets.find.file(file.path, reference));
  // Reading the pack refuses a chapter that its includes made too large.
  if (draft.text.length > packLimits.chapterBytes) return;
  convertComponents(draft, /\.mdx$/i.test(file.path) || /<(?:hfoption|Tip)\b/.test(draft.text));
  convertDialects(draft);
  convertLooseSyntax(draft);
  if (isMdBook) hideRustLines(draft);
  rewriteReferences(draft, createRetarget(file.path, targets, draft.words));
}
