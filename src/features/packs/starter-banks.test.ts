import { existsSync, readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { packagePath } from "~/platform/package-root";
import { readQuestionFile } from "./question-files/read-question-file";
import { readPack } from "./reading/read-pack";

/** A blind guess among four options earns 25%. No rule of thumb may earn much more. */
const maxGuessedShare = 0.35;

const bankPath = (slug: string) => packagePath("content", slug, "questions.csv");
const slugs = readdirSync(packagePath("content")).filter((slug) => existsSync(bankPath(slug)));

async function readBank(slug: string) {
  const reading = await readQuestionFile("questions.csv", readFileSync(bankPath(slug)));
  if (!reading.ok) throw new Error(JSON.stringify(reading.faults));
  return reading.value;
}

async function readSingleChoices(slug: string) {
  return (await readBank(slug)).flatMap((question) => (question.type === "single" ? [question] : []));
}

test("three starter packs have a question bank", () => {
  expect(slugs).toHaveLength(3);
});

describe.each(slugs)("%s", (slug) => {
  test("reads as a pack without faults", async () => {
    const reading = await readPack(packagePath("content", slug));
    expect(reading.ok ? [] : reading.faults).toEqual([]);
  });

  test("has 60 questions, each with an explanation", async () => {
    const questions = await readBank(slug);
    expect(questions).toHaveLength(60);
    expect(questions.filter((question) => !question.explanation)).toEqual([]);
  });

  test.each([
    ["longest", Math.max],
    ["shortest", Math.min],
  ])("the %s option does not give the key away", async (_, extreme) => {
    const questions = await readSingleChoices(slug);
    const givenAway = questions.filter(({ options, answer }) => {
      const lengths = options.map((option) => option.length);
      const [keyLength] = lengths.splice(answer.charCodeAt(0) - "A".charCodeAt(0), 1);
      // A key that ties with a wrong option does not stand out.
      return (
        keyLength !== undefined &&
        !lengths.includes(keyLength) &&
        extreme(keyLength, ...lengths) === keyLength
      );
    });
    expect(givenAway.length / questions.length).toBeLessThanOrEqual(maxGuessedShare);
  });

  test("no letter gives the key away", async () => {
    const keys = (await readSingleChoices(slug)).map((question) => question.answer);
    const counts = keys.map((letter) => keys.filter((key) => key === letter).length);
    expect(keys).not.toHaveLength(0);
    expect(Math.max(...counts) / keys.length).toBeLessThanOrEqual(maxGuessedShare);
  });
});
