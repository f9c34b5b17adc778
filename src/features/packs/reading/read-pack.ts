import { conclude, placeProblem, refuseAll, startFindings, type Findings } from "~/platform/reading/faults";
import type { Pack, Progress, Reading } from "../pack";
import { isRepository } from "../repositories/is-repository";
import { chapterProblem } from "./chapter-messages";
import { applyOrder } from "./chapter-order";
import { packLimits } from "./limits";
import { listChapters } from "./list-chapters";
import { openPack } from "./open-pack";
import { loadText, type PackFiles } from "./pack-files";
import { readChapters } from "./read-chapters";
import { listQuestionFiles, readExam } from "./read-exam";
import { checkOptions, readSettings, type Settings } from "./read-settings";
import { settingsProblem } from "./settings-messages";

export interface ReadOptions {
  slug?: string;
  title?: string;
  skipUnsupported?: boolean;
  onProgress?: Progress;
}

/** Reads the content pack or tutorial repository in a folder or zip, or gives every fault in it. It changes nothing. */
export async function readPack(path: string, options: ReadOptions = {}): Promise<Reading<Pack>> {
  const findings = startFindings();
  checkOptions(options, findings);
  const files = await openPack(path, findings);
  if (!files) return refuseAll(findings);
  if (!isRepository(files)) return readFiles(files, options, findings);

  // Its Markdown parser is hundreds of files, which a server that only serves need not load.
  const { convertRepository } = await import("../repositories/convert-repository");
  const converted = await convertRepository(path, files, options, findings);
  if (!converted) return refuseAll(findings);
  const own = startFindings();
  const reading = await readFiles(converted.files, options, own);
  const traced = {
    faults: [...findings.faults, ...own.faults.map(converted.trace)],
    notices: [...findings.notices, ...own.notices.map(converted.trace)],
  };
  return reading.ok ? conclude(reading.value, traced) : refuseAll(traced);
}

async function readFiles(files: PackFiles, options: ReadOptions, findings: Findings): Promise<Reading<Pack>> {
  const questionFiles = listQuestionFiles(files);
  const settings = await loadSettings(
    files,
    { slug: options.slug, title: options.title, hasQuestions: questionFiles.length > 0 },
    findings,
  );
  const outline = await applyOrder(listChapters(files, findings), files, findings);
  if (outline.length === 0 && settings?.kindKnown && settings.offering.kind === "course") {
    findings.faults.push(placeProblem("chapters", null, chapterProblem("chapters_missing")));
  }
  const { chapters, media, predictions } = await readChapters(
    files,
    outline,
    { slug: settings?.offering.slug ?? "", isCamp: settings?.offering.kind === "camp" },
    findings,
    options.onProgress,
  );
  const exam = await readExam(questionFiles, settings, options, findings);
  return settings
    ? conclude({ offering: settings.offering, chapters, media, predictions, exam }, findings)
    : refuseAll(findings);
}

async function loadSettings(
  files: PackFiles,
  context: Parameters<typeof readSettings>[2],
  findings: Findings,
): Promise<Settings | undefined> {
  const file =
    files.get("college.yaml") ?? [...files.values()].find(({ path }) => /^college\.ya?ml$/i.test(path));
  if (!file) {
    findings.faults.push(placeProblem("college.yaml", null, settingsProblem("settings_missing")));
    return undefined;
  }
  const source = await loadText(file, packLimits.settingsBytes, findings);
  return source === undefined ? undefined : readSettings(file.path, source, context, findings);
}
