import { setImmediate as nextTurn } from "node:timers/promises";
import { isHiddenKind, readSettings } from "~/features/settings/server";
import { untilContentChanges } from "~/platform/content/content";
import { perSite, type Site } from "~/platform/site";
import { chapterUrl } from "../offering";
import { readCatalog, type Offering } from "../read-catalog.server";
import { mark, type Highlights } from "./marked-text";
import { markText, readTerms, scoreFields, termsFound, type Field, type Term } from "./match";
import { addPostings, narrow, type Postings } from "./narrow";
import { makeSearchable, type SearchableText } from "./searchable-text";

interface Entry {
  offering: Offering;
  title: Field;
  summary: Field;
  tags: Field[];
  chapters: { url: string; title: Field }[];
  fields: Field[];
}

export interface Hit {
  offering: Offering;
  /** Worked out only for the page that is shown. */
  highlights: () => Highlights | undefined;
}

const chaptersShown = 3;

function toEntry(offering: Offering, spell: typeof makeSearchable): Entry {
  const field = (text: string, weight: number, byInitials = true): Field => ({
    text: spell(text),
    weight,
    byInitials,
  });
  // A title's weakest match outranks the best in any other field.
  const title = field(offering.title, 100);
  const tags = offering.tags.map((tag) => field(tag, 20));
  const summary = field(offering.summary, 10, false);
  const chapters = offering.chapters.map((chapter) => ({
    url: chapterUrl(offering.slug, chapter.key),
    title: field(chapter.title, 5),
  }));
  const fields = [title, ...tags, summary, ...chapters.map((chapter) => chapter.title)];
  return { offering, title, summary, tags, chapters, fields };
}

/** Spelling is slow, and most changes of content leave nearly every text as it was. */
const spelledOf = perSite(() => ({ texts: new Map<string, SearchableText>() }));

const readIndex = untilContentChanges(async (site) => {
  const { hiddenSections } = await readSettings(site);
  const { offerings } = await readCatalog(site);
  const spelled = spelledOf(site);
  const texts = new Map<string, SearchableText>();
  function spell(text: string): SearchableText {
    texts.set(text, texts.get(text) ?? spelled.texts.get(text) ?? makeSearchable(text));
    return texts.get(text) as SearchableText;
  }
  const entries: Entry[] = [];
  const postings: Postings<Entry> = new Map();
  for (const offering of offerings.filter(({ kind }) => !isHiddenKind(hiddenSections, kind))) {
    const entry = toEntry(offering, spell);
    entries.push(entry);
    addPostings(postings, entry, entry.fields);
    // Answers are saved meanwhile.
    await nextTurn();
  }
  spelled.texts = texts;
  return { entries, postings };
});

function highlight(entry: Entry, terms: Term[]): Highlights {
  const found = termsFound(entry.fields, terms);
  const chapters: Highlights["chapters"] = [];
  for (const chapter of entry.chapters) {
    const title = markText(chapter.title, found);
    if (title.includes(mark) && chapters.push({ url: chapter.url, title }) === chaptersShown) break;
  }
  return {
    title: markText(entry.title, found),
    summary: markText(entry.summary, found),
    tags: entry.tags.map((tag) => markText(tag, found)),
    chapters,
  };
}

/** Best first. */
export async function searchOfferings(site: Site, query: string): Promise<Hit[]> {
  const terms = readTerms(query);
  const { entries, postings } = await readIndex(site);
  return narrow(postings, entries, terms)
    .map((entry) => ({ entry, score: scoreFields(entry.fields, terms) }))
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score)
    .map(({ entry }) => ({ offering: entry.offering, highlights: () => highlight(entry, terms) }));
}
