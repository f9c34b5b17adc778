export { HeldCertificate, LookUpPage, VerificationPage } from "./components/pages";
export { ReceiveForm } from "./components/receive-form";
export type { PublicCertificate } from "./schemas";
