import { defineMessages, plural } from "~/platform/i18n/messages";

export const fileMessages = defineMessages({
  zh: {
    choose: "点击或拖拽文件到此处上传",
    hint: (count: number) => `支持 Word、PDF、PNG、JPG，单个不超过 200M，最多 ${count} 个`,
    homeworkHint: (count: number) =>
      `图片、PDF、Word、ipynb、py、txt、md、csv、json 或 zip，单个不超过 50M，最多 ${count} 个`,
    tooMany: (count: number) => `最多上传 ${count} 个文件`,
    failed: "上传失败",
    uploaded: "已上传",
    gone: "文件已过期，请移除后重新上传",
    uploading: (name: string) => `正在上传 ${name}`,
    retry: (name: string) => `重新上传 ${name}`,
    remove: (name: string) => `移除 ${name}`,
    removed: (name: string) => `已移除 ${name}`,
    preview: "预览",
    hidePreview: "收起",
    download: "下载",
    previewFailed: "无法预览，请下载后查看",
  },
  en: {
    choose: "Click or drag files here to upload",
    hint: (count) => `Word, PDF, PNG or JPG, up to 200M each, ${plural(count, "file")} at most`,
    homeworkHint: (count) =>
      `Pictures, PDF, Word, ipynb, py, txt, md, csv, json or zip, up to 50M each, ${plural(count, "file")} at most`,
    tooMany: (count) => `You can upload ${plural(count, "file")} at most`,
    failed: "Upload failed",
    uploaded: "Uploaded",
    gone: "This file has expired. Remove it and upload it again.",
    uploading: (name) => `Uploading ${name}`,
    retry: (name) => `Upload ${name} again`,
    remove: (name) => `Remove ${name}`,
    removed: (name) => `Removed ${name}`,
    preview: "Preview",
    hidePreview: "Hide",
    download: "Download",
    previewFailed: "This file cannot be previewed. Download it instead.",
  },
});
