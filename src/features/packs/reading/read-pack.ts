import type { Pack, Reading } from "../pack";
import { chapterProblem } from "./chapter-messages";
import { conclude, placeProblem, refuseAll, startFindings, type Findings } from "./faults";
import { packLimits } from "./limits";
import { listChapters } from "./list-chapters";
import { openPack } from "./open-pack";
import { loadText, type PackFiles } from "./pack-files";
import { readChapters } from "./read-chapters";
import { listQuestionFiles, readExam } from "./read-exam";
import { checkSlugOption, readSettings, type Settings } from "./read-settings";
import { settingsProblem } from "./settings-messages";

/** Reads the content pack in a folder or zip, or gives every fault in all of its files. It changes nothing. */
export async function readPack(
  path: string,
  options: { slug?: string; skipUnsupported?: boolean } = {},
): Promise<Reading<Pack>> {
  const findings = startFindings();
  if (options.slug !== undefined) checkSlugOption(options.slug, findings);
  const files = await openPack(path, findings);
  if (!files) return refuseAll(findings);

  const questionFiles = listQuestionFiles(files);
  const settings = await loadSettings(
    files,
    { slug: options.slug, hasQuestions: questionFiles.length > 0 },
    findings,
  );
  const outline = listChapters(files, findings);
  if (outline.length === 0 && settings?.kindKnown && settings.offering.kind === "course") {
    findings.faults.push(placeProblem("chapters", null, chapterProblem("chapters_missing")));
  }
  const { chapters, media } = await readChapters(files, outline, settings?.offering.slug ?? "", findings);
  const exam = await readExam(questionFiles, settings, options, findings);
  return settings
    ? conclude({ offering: settings.offering, chapters, media, exam }, findings)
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
