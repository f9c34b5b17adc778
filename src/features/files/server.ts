export { serveFiles, type FileReader } from "./serve-files.server";
export { storeFile } from "./store-file.server";
