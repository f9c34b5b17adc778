import { z } from "zod";
import { defineRoute, type Route } from "~/platform/http/route";
import { fromJsonText } from "~/platform/http/validate";
import { applicationMessages } from "../messages";
import { readOwnApplication } from "../read-own-application.server";
import { findForm, type ReviewedForm } from "../reviewed-form";
import { ownApplication, type OwnApplication } from "../schemas";
import { submitApplication } from "../submit-application.server";

const ofForm = z.object({ form: z.string().max(100) });
const notLoggedIn = 80000;

export function applicantRoutes(forms: ReviewedForm[]): Route[] {
  return [
    defineRoute({
      method: "POST",
      path: "/business-api/form/{form}/submit",
      summary: "Apply; a second submission is refused unless changes were requested",
      access: "user",
      input: ofForm.extend({
        formData: z
          .preprocess(fromJsonText, z.record(z.string(), z.unknown()))
          .describe("An object or its JSON text"),
      }),
      output: ownApplication,
      async handle({ site, visit, viewer, input }) {
        const form = findForm(forms, input.form);
        await submitApplication(visit, viewer, form, input.formData);
        return (await readOwnApplication(site, viewer.id, form.name)) as OwnApplication;
      },
    }),
    defineRoute({
      method: "GET",
      path: "/business-api/form/{form}/my",
      summary: `The caller's application, or null; without a login the code is ${notLoggedIn}`,
      access: "anyone",
      input: ofForm,
      output: ownApplication.nullable(),
      beside: {
        schema: z.object({ code: z.literal([0, notLoggedIn]) }),
        values: async (_data, visit) =>
          (await visit.viewer())
            ? {}
            : { code: notLoggedIn, msg: applicationMessages[visit.language].logInToSee },
      },
      async handle({ site, visit, input }) {
        const { name } = findForm(forms, input.form);
        const viewer = await visit.viewer();
        return viewer && readOwnApplication(site, viewer.id, name);
      },
    }),
  ];
}
