export { checkOwnUploads } from "./check-own-uploads.server";
export { citeFiles } from "./cite-files.server";
export { receivePuts } from "./receive-puts.server";
export { fileRoutes } from "./routes.server";
export { serveFiles, type FileReader } from "./serve-files.server";
export { storeFile } from "./store-file.server";
export { sweepUploadsJob } from "./sweep-uploads.server";
export { uploadReaders } from "./upload-readers.server";
