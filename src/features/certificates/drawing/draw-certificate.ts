import type { CertificateFace } from "./certificate-face";
import { layOutCertificate } from "./layout";
import { paintPdf } from "./paint-pdf";
import { paintPng } from "./paint-png";

export type { CertificateFace } from "./certificate-face";
export { unprintableCharacters } from "./fonts";

/** An A4 landscape page whose text can be selected. */
export async function drawCertificatePdf(face: CertificateFace): Promise<Buffer> {
  return paintPdf(layOutCertificate(face), {
    Title: `${face.heading} ${face.number}`,
    Subject: face.title,
    Author: face.issuer,
    Creator: face.siteName,
  });
}

/** The same page, 2000 pixels wide. */
export async function drawCertificatePng(face: CertificateFace): Promise<Buffer> {
  return paintPng(layOutCertificate(face), 2000);
}
