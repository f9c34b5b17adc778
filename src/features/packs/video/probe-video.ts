export interface Probe {
  seconds: number;
  contentType: string;
  codecs: string[];
}

type Open = () => AsyncIterable<Buffer>;

/** Reads any part of a stream. A zip's entry cannot seek, so going back starts it again. */
function readParts(open: Open): {
  read: (start: number, end: number) => Promise<Buffer>;
  close: () => unknown;
} {
  let chunks: AsyncIterator<Buffer, unknown> | undefined;
  let chunk: Buffer = Buffer.alloc(0);
  let offset = 0;
  let queue: Promise<unknown> = Promise.resolve();

  async function read(start: number, end: number): Promise<Buffer> {
    if (!chunks || start < offset) {
      await chunks?.return?.();
      [chunks, chunk, offset] = [open()[Symbol.asyncIterator](), Buffer.alloc(0), 0];
    }
    const parts: Buffer[] = [];
    for (;;) {
      if (offset + chunk.length > start)
        parts.push(chunk.subarray(Math.max(0, start - offset), end - offset));
      if (offset + chunk.length >= end) return Buffer.concat(parts);
      const next = await chunks.next();
      if (next.done) throw new RangeError("The file ends early.");
      offset += chunk.length;
      chunk = next.value;
    }
  }

  return {
    read: (start, end) => (queue = queue.then(() => read(start, end))) as Promise<Buffer>,
    close: () => chunks?.return?.(),
  };
}

/** Measures an MP4 or WebM by its packets, as a recording's header may state no length. Undefined for anything else. */
export async function probeVideo(size: number, open: Open): Promise<Probe | undefined> {
  const { CustomSource, EncodedPacketSink, Input, MP4, QTFF, WEBM, MATROSKA } = await import("mediabunny");
  const { read, close } = readParts(open);
  const source = new CustomSource({ getSize: () => size, read, handleUnhandledError: () => {} });
  const input = new Input({ source, formats: [MP4, QTFF, WEBM, MATROSKA] });
  try {
    const [picture, sound] = [await input.getPrimaryVideoTrack(), await input.getPrimaryAudioTrack()];
    if (!picture) return undefined;
    const seconds = await input.computeDuration();
    // A download that was cut short keeps its index, and loses its end.
    if (!(await new EncodedPacketSink(picture).getPacket(Infinity))) return undefined;
    const codecs = [await picture.getCodec(), ...(sound ? [await sound.getCodec()] : [])];
    const format = await input.getFormat();
    return {
      seconds,
      contentType: format === MP4 || format === QTFF ? "video/mp4" : "video/webm",
      codecs: codecs.map((codec) => codec ?? "?"),
    };
  } catch {
    return undefined;
  } finally {
    input.dispose();
    await close();
  }
}
