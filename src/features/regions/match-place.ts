import type { Region } from "./schemas";

type Named = Pick<Region, "name" | "pinyin">;

// Every keystroke goes through the whole table.
const knownStarts = new WeakMap<Named, string[]>();

/** Lower case, half width, and without the spaces, commas and apostrophes that people put between names. */
export function normaliseSearch(typed: string): string {
  return typed
    .normalize("NFKC")
    .toLowerCase()
    .replaceAll("ü", "v")
    .replace(/[^\p{L}\p{N}]/gu, "");
}

/** A name's first two characters, its first three and so on: as written, in pinyin and as initials. */
function startsOf(region: Named): string[] {
  let starts = knownStarts.get(region);
  if (!starts) {
    const syllables = region.pinyin.split(" ");
    const ways = [
      [...normaliseSearch(region.name)],
      syllables,
      syllables.map((syllable) => syllable.replace("v", "u")),
      syllables.map((syllable) => syllable.charAt(0)),
    ];
    starts = [
      ...new Set(
        ways.flatMap((parts) => parts.slice(1).map((_, index) => parts.slice(0, index + 2).join(""))),
      ),
    ];
    knownStarts.set(region, starts);
  }
  return starts;
}

function spellsPath(search: string, path: Named[]): boolean {
  return path.some((region, index) =>
    startsOf(region).some(
      (start) =>
        start.startsWith(search) ||
        (search.startsWith(start) && spellsPath(search.slice(start.length), path.slice(index + 1))),
    ),
  );
}

/** Whether a search names places along `path`, in order: 蜀山, 合肥蜀山, `hefei`, `hf` and `anhui hefei` all do. */
export function matchesPlace(search: string, path: Named[]): boolean {
  return search !== "" && (path.some(({ name }) => name.includes(search)) || spellsPath(search, path));
}

/** Lowest first: whole syllables before part of one (西安 before 湘潭 for `xian`), and larger regions first. */
export function rankPlace(search: string, path: Named[]): number {
  const depth = path.findIndex((region) => startsOf(region).includes(search));
  return depth === -1 ? Number.MAX_SAFE_INTEGER : depth;
}
