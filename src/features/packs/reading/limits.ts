const megabyte = 2 ** 20;

export const packLimits = {
  zipBytes: 512 * megabyte,
  unpackedBytes: 1024 * megabyte,
  files: 20_000,
  settingsBytes: 64 * 2 ** 10,
  chapters: 2000,
  chapterBytes: 512 * 2 ** 10,
  notebookBytes: 50 * megabyte,
  allChapterBytes: 32 * megabyte,
  imageBytes: 20 * megabyte,
  slugLength: 80,
  keyLength: 100,
  titleLength: 200,
  sectionLength: 1000,
  summaryLength: 2000,
  tags: 20,
  tagLength: 40,
};
