import { z } from "zod";

export const publicCertificate = z.object({
  number: z.string(),
  holder: z.string(),
  title: z.string(),
  issuer: z.string(),
  issuedAt: z.iso.datetime(),
  expiresAt: z.iso.datetime().nullable(),
  status: z.enum(["valid", "expired", "revoked"]),
  url: z.string().describe("The verification page"),
});
export type PublicCertificate = z.infer<typeof publicCertificate>;
