import { posix } from "node:path";
import { formatSize, startFindings } from "../../reading/faults";
import { listZip } from "../../reading/list-zip";
import { formatProblem } from "../format-messages";
import { officeLimits } from "../limits";
import { readXml, type XmlElement } from "../read-xml";
import { Unreadable } from "../unreadable";

export interface Relation {
  id: string;
  /** The last word of the relation's type, such as `styles`. */
  kind: string;
  path: string;
}

/** The zip of XML parts that is an xlsx or a docx. */
export interface OfficeDocument {
  main: string;
  /** Gives the root's name. No path is an optional part that the document lacks. */
  read(path: string | undefined, names: string[], visit: (element: XmlElement) => void): Promise<string>;
  relationsOf(path: string): Promise<Relation[]>;
  /** Counts text as it is produced: one shared string can fill a million cells. */
  spend(characters: number): void;
}

export const damaged = (): Unreadable => new Unreadable(null, formatProblem("document_damaged"));

const tooLarge = (): Unreadable =>
  new Unreadable(
    null,
    formatProblem("document_too_large", formatSize(officeLimits.unpackedBytes), officeLimits.characters),
  );

export async function openDocument(bytes: Uint8Array): Promise<OfficeDocument> {
  const listed = await listZip(Buffer.from(bytes), startFindings());
  if (!Array.isArray(listed)) throw /too_/.test(listed.reason) ? tooLarge() : damaged();
  const parts = new Map(listed.map((part) => [part.path.toLowerCase(), part]));
  let [unpacked, characters] = [0, 0];

  const read: OfficeDocument["read"] = async (path, names, visit) => {
    if (path === undefined) return "";
    const part = parts.get(path.toLowerCase());
    if (!part) throw damaged();
    // Every reading counts, and for at least a few kilobytes: many sheets can point to one part.
    unpacked += Math.max(part.size, officeLimits.unpackedBytes / officeLimits.parts);
    if (unpacked > officeLimits.unpackedBytes) throw tooLarge();
    const content = await part.read().catch(() => Promise.reject(damaged()));
    try {
      return readXml(
        new TextDecoder(content[0] === 0xff ? "utf-16le" : "utf-8").decode(content),
        names,
        visit,
      );
    } catch (error) {
      // A line of the XML inside means nothing to the author.
      throw error instanceof Unreadable && /^(?:xml|markup)_/.test(error.problem.reason)
        ? new Unreadable(null, error.problem)
        : error;
    }
  };

  const relationsOf = async (path: string): Promise<Relation[]> => {
    const folder = posix.dirname(path);
    const list = posix.join(folder, "_rels", `${posix.basename(path)}.rels`);
    const relations: Relation[] = [];
    await read(parts.has(list.toLowerCase()) ? list : undefined, ["Relationship"], ({ attributes }) => {
      const { Id: id = "", Type: type = "", Target: target = "" } = attributes;
      relations.push({ id, kind: posix.basename(type), path: posix.resolve("/", folder, target).slice(1) });
    });
    return relations;
  };

  const main = [...parts.keys()].find((path) => /^(?:word\/document|xl\/workbook)\d*\.xml$/.test(path));
  if (!main) throw damaged();
  const spend = (count: number): void => {
    if ((characters += count) > officeLimits.characters) throw tooLarge();
  };
  return { main, read, relationsOf, spend };
}

export function pathOf(relations: Relation[], kind: string): string | undefined {
  return relations.find((relation) => relation.kind === kind)?.path;
}
