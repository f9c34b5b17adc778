import { listOpenChapters } from "~/features/learning/server";
import { load } from "../loading.server";
import type { PageHandle } from "../shell/frame";
import { TutorialsPage } from "../tutorials/tutorials-page";
import type { Route } from "./+types/tutorials";

export const handle: PageHandle = { page: "doc" };

const offeringsShown = 60;
const chaptersShown = 6;

export function loader({ context }: Route.LoaderArgs) {
  return load(context, async ({ site }) => ({
    tutorials: (await listOpenChapters(site))
      .filter(({ chapters }) => chapters.length > 0)
      .slice(0, offeringsShown)
      .map(({ chapters, ...offering }) => ({
        ...offering,
        chapters: chapters.slice(0, chaptersShown),
        more: Math.max(0, chapters.length - chaptersShown),
      })),
  }));
}

export default function Tutorials({ loaderData }: Route.ComponentProps) {
  return <TutorialsPage {...loaderData} />;
}
