import { LookUpPage } from "~/features/certificates/client";
import type { PageHandle } from "../shell/frame";

export const handle: PageHandle = { page: "certification" };

export default function CertificateLookUp() {
  return <LookUpPage />;
}
