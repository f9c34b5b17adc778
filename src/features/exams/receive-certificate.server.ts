import type { PublicCertificate } from "~/features/certificates/client";
import { issueCertificate, toPublic } from "~/features/certificates/server";
import { readIssuer } from "~/features/settings/server";
import type { Viewer } from "~/platform/permissions";
import { inTransaction, type Site } from "~/platform/site";
import { hasPassed } from "./attempts.server";
import { certificateWords as words } from "./certificate-words";
import { examErrors } from "./errors";
import type { Exam } from "./read-exam.server";
import { certificateSource, readCandidate } from "./read-record.server";

export async function receiveCertificate(
  site: Site,
  exam: Exam,
  viewer: Viewer,
  name: string,
): Promise<PublicCertificate> {
  const { attempts } = await readCandidate(site, exam, viewer);
  if (!attempts.some(hasPassed)) throw examErrors.exam_not_passed();

  const { title, level } = exam.offering;
  const wording = {
    ...(await readIssuer(site)),
    heading: words.heading,
    subheading: words.subheading,
    statement: exam.rules.requireChapters ? words.afterChapters : words.examOnly,
    sealTitle: level ? words.sealTitles[level] : words.sealWithoutLevel,
    sealCaption: words.sealCaption,
  };
  const award = { userId: viewer.id, source: certificateSource(exam), name, title, wording };
  return toPublic(site, await inTransaction(site, (tx) => issueCertificate(tx, viewer.id, award)));
}
