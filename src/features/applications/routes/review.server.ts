import { z } from "zod";
import { defineRoute, type Route } from "~/platform/http/route";
import { download, nothing, rowId } from "~/platform/http/schemas";
import { inTransaction } from "~/platform/site";
import { decideApplication, decideMany } from "../review/decide-application.server";
import { exportApplications } from "../review/export-applications.server";
import { addNote, assignApplications } from "../review/organise-review.server";
import { readDetail, readQueue } from "../review/read-queue.server";
import { findForm, type ReviewedForm } from "../reviewed-form";
import {
  applicationDetail,
  batchResult,
  noteText,
  queueFilters,
  queuePage,
  queueQuery,
  verdict,
} from "../schemas";

const access = "applications.review";
const ofApplication = z.object({ id: rowId });
const ids = z.array(rowId).min(1).max(500);

export function reviewRoutes(forms: ReviewedForm[]): Route[] {
  return [
    defineRoute({
      method: "GET",
      path: "/admin/applications",
      summary: "The review queue, soonest due first",
      access,
      input: queueQuery,
      output: queuePage,
      handle: ({ site, viewer, input }) =>
        readQueue(site, viewer, { ...input, form: input.form && findForm(forms, input.form).name }),
    }),
    defineRoute({
      method: "GET",
      path: "/admin/applications/export",
      summary: "One form's filtered applications, as a spreadsheet; by default the first form's",
      access,
      input: queueFilters.extend({
        format: z.enum(["csv", "xlsx"]).default("csv"),
      }),
      output: download,
      handle: ({ visit, viewer, input }) =>
        exportApplications(visit, viewer, findForm(forms, input.form || (forms[0]?.name ?? "")), input),
    }),
    defineRoute({
      method: "GET",
      path: "/admin/applications/{id}",
      summary: "One application, with its history and its applicant's certificates",
      access,
      input: ofApplication,
      output: applicationDetail,
      handle: ({ visit, input }) => readDetail(visit, forms, input.id),
    }),
    defineRoute({
      method: "POST",
      path: "/admin/applications/{id}/decision",
      summary: "Decide a pending application; with revision, only if it has not been amended since",
      access,
      input: ofApplication.extend(verdict.shape).extend({ revision: z.int().optional() }),
      output: applicationDetail,
      async handle({ site, visit, viewer, input }) {
        await decideApplication(site, forms, viewer, input);
        return readDetail(visit, forms, input.id);
      },
    }),
    defineRoute({
      method: "POST",
      path: "/admin/applications/decisions",
      summary: "Decide several alike, and list those that could not be",
      access,
      input: verdict.extend({ ids, revisions: z.record(z.string(), z.int()).optional() }),
      output: batchResult,
      handle: ({ visit, viewer, input }) => decideMany(visit, forms, viewer, input),
    }),
    defineRoute({
      method: "POST",
      path: "/admin/applications/assign",
      summary: "Assign applications to a reviewer, or with null to nobody",
      access,
      input: z.object({ ids, reviewerId: rowId.nullable() }),
      output: nothing,
      handle: ({ site, viewer, input }) =>
        inTransaction(site, (tx) => assignApplications(tx, viewer, input.ids, input.reviewerId)),
    }),
    defineRoute({
      method: "POST",
      path: "/admin/applications/{id}/notes",
      summary: "Add a note that only staff see",
      access,
      input: ofApplication.extend({ note: noteText.min(1) }),
      output: applicationDetail,
      async handle({ site, visit, viewer, input }) {
        await inTransaction(site, (tx) => addNote(tx, viewer, input.id, input.note));
        return readDetail(visit, forms, input.id);
      },
    }),
  ];
}
