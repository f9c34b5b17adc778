export { learningErrors } from "./errors";
export { listOpenChapters } from "./list-open-chapters.server";
export { readLesson, readLessonMedia } from "./read-lesson.server";
export { listLearning, readStanding } from "./read-standing.server";
export { learningRoutes, studyRoutes } from "./routes.server";
export { readVideoOrigins, type VideoOrigins } from "./video/lesson-video.server";
export { lockEnrolment } from "./sign-up.server";
export { readOfferingPage } from "./read-offering-page.server";
