export { AttachmentList } from "./components/attachment-list";
export { AttachmentUpload } from "./components/attachment-upload";
export { pathOfLink, type Attachment } from "./file-links";
export { uploadFile } from "./upload-file";
