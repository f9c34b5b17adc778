export { expireAttemptsJob } from "./finish-attempt.server";
export { findExam, listCertifications, toCertification } from "./read-exam.server";
export { listMyExams } from "./list-my-exams.server";
export { readExamSource } from "./read-source.server";
export { examRoutes } from "./routes.server";
export { saveExam } from "./save-exam.server";
