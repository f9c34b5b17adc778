import { randomUUID } from "node:crypto";
import type { Root as Html, Properties } from "hast";
import type { Blockquote, Root, RootContent } from "mdast";
import { visit } from "unist-util-visit";
import { malformed, MalformedBlock } from "./faults";
import { findBlocks, replaceBlock, type Block, type Parse } from "./find-blocks";
import { readExercise, refuseStrayParts, type WrittenExercise } from "./read-exercise";
import { readPractice, type WrittenPractice } from "./read-practice";

export interface ParsedLesson {
  /** The text that the tree's offsets refer to. Its line numbers are the file's. */
  source: string;
  /** The lesson with a card for each block. It holds no solution. */
  syntax: Root;
  exercises: WrittenExercise[];
  /** Gives the cards their classes and data. Call it after sanitising, which allows neither. */
  dressCards: (html: Html) => void;
}

type Box = (properties: Properties, children: RootContent[]) => RootContent;

type Fault = MalformedBlock["fault"];

/** Parses a lesson with its exercises and practice questions, or gives a fault for each malformed one. */
export function parseLesson(markdown: string, parse: Parse): ParsedLesson | (Fault & { others?: Fault[] }) {
  const faults: Fault[] = [];
  function attempt<T>(read: () => T): T | undefined {
    try {
      return read();
    } catch (error) {
      if (!(error instanceof MalformedBlock)) throw error;
      faults.push(error.fault);
      return undefined;
    }
  }
  const lesson = attempt(() => readCards(markdown, parse, attempt));
  const [first, ...others] = faults;
  return first ? { ...first, ...(others.length > 0 && { others }) } : (lesson as ParsedLesson);
}

/** `attempt` notes a malformed block, so that reading goes on to the next. */
function readCards(
  markdown: string,
  parse: Parse,
  attempt: <T>(read: () => T) => T | undefined,
): ParsedLesson {
  // A box crosses the sanitiser as a plain `div` with a title that no author can guess.
  const boxes = new Map<unknown, Properties>();
  const box: Box = (properties, children) => {
    const title = randomUUID();
    boxes.set(title, properties);
    return { type: "blockquote", data: { hName: "div", hProperties: { title } }, children } as Blockquote;
  };

  const { blocks, source, tree } = findBlocks(markdown, parse);
  const exercises: WrittenExercise[] = [];
  function readCard(block: Block, nodes: RootContent[]): RootContent {
    if (block.kind === "practice") return practiceCard(readPractice(block, nodes), box);
    const written = readExercise(block, nodes);
    const { id } = written.exercise;
    if (exercises.some(({ exercise }) => exercise.id === id)) {
      throw malformed(block.line, "exercise_id_repeated", id);
    }
    exercises.push(written);
    return exerciseCard(written, box);
  }
  for (const block of blocks) {
    replaceBlock(tree, block, (nodes) => attempt(() => readCard(block, nodes)) ?? box({}, []));
  }
  refuseStrayParts(tree);

  const dressCards = (html: Html): void =>
    visit(html, "element", (node) => {
      node.properties = boxes.get(node.properties.title) ?? node.properties;
    });
  return { source, syntax: tree, exercises, dressCards };
}

/** A stand-in shows until the page's script takes its place. */
function exerciseCard({ exercise, prompt }: WrittenExercise, box: Box): RootContent {
  const { id, title, starter } = exercise;
  return box(
    { className: ["activity", "exercise"], id: `exercise-${id}`, dataExercise: JSON.stringify(exercise) },
    [
      box({ className: ["activity-head"] }, [
        box({ className: ["stand-in"] }, [{ type: "text", value: title }]),
      ]),
      box({ className: ["activity-text"] }, prompt),
      box({ className: ["stand-in"] }, [{ type: "code", lang: "python", value: starter }]),
    ],
  );
}

function practiceCard({ question, options, explanation }: WrittenPractice, box: Box): RootContent {
  return box({ className: ["activity", "practice"] }, [
    box({ className: ["activity-head"] }, []),
    box({ className: ["activity-text"] }, question),
    box({ className: ["stand-in"] }, [
      ...options.map(({ right, content }) => box({ dataOption: right ? "right" : "wrong" }, content)),
      box({ dataExplanation: "", hidden: true }, explanation),
    ]),
  ]);
}
