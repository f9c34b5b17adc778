import { dataOf } from "./client";
import { attach } from "./uploads";

const common = {
  name: "李雷",
  wechatId: "lilei_wx",
  location: "安徽省,合肥市,蜀山区",
  selfIntroduction: "第一行\n第二行",
  hasMediaChannel: "no",
};

export const ownFields = {
  developer: {
    developerIdentity: "independent",
    developmentYears: "1-3",
    developerQualification: "开源项目",
  },
  teacher: { university: "某大学", collegeAndMajor: "计算机学院", teacherQualification: "开设课程" },
  student: { school: "某学院", major: "软件工程", studentQualification: "参加竞赛" },
  enterprise: { companyName: "某培训公司", companyBusiness: "职业培训", companyTrainingCase: "培训案例" },
};

export function evangelistForm(email, { applicationType = "developer", ...changes } = {}) {
  return { ...common, email, applicationType, ...ownFields[applicationType], ...changes };
}

export const apply = (client, changes) =>
  client.post("/business-api/form/evangelist/submit", {
    formData: JSON.stringify(evangelistForm(client.user.email, changes)),
  });

export const myApplication = async (client) => dataOf(await client.get("/business-api/form/evangelist/my"));

export const decide = (staff, id, decision, more = {}) =>
  staff.post(`/admin/applications/${id}/decision`, { decision, ...more });

/** A picture of one pixel. */
export const png = Buffer.from(
  "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==",
  "base64",
);

export const uploadPicture = async (client, purpose = "attachment") =>
  (await attach(client, "证明.png", png, { purpose })).link;
