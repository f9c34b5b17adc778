import { RecruitmentPage } from "~/features/evangelists/client";
import { readSettings } from "~/features/settings/server";
import { load } from "../loading.server";
import type { Route } from "./+types/evangelist";

export function loader({ context }: Route.LoaderArgs) {
  return load(context, async ({ site }) => ({ assistant: (await readSettings(site)).assistant }));
}

export default function Evangelist({ loaderData }: Route.ComponentProps) {
  return <RecruitmentPage {...loaderData} />;
}
