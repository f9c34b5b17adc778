import { createReadStream } from "node:fs";
import { buffer } from "node:stream/consumers";
import { maxQuestionFileBytes, readQuestionFile } from "~/features/packs/server";
import { say } from "../messages";
import { accept } from "../report";

export async function questionsCommand(file: string, options: { skipUnsupported?: boolean }): Promise<void> {
  // One byte past the limit is enough for the reader to refuse the file.
  const bytes = await buffer(createReadStream(file, { end: maxQuestionFileBytes })).catch(() => {
    throw new Error(say.unreadable(file));
  });
  console.log(JSON.stringify(accept(await readQuestionFile(file, bytes, options)), null, 2));
}
