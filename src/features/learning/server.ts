export { learningErrors } from "./errors";
export { readLesson, readLessonMedia } from "./read-lesson.server";
export { listLearning, readStanding } from "./read-standing.server";
export { learningRoutes, studyRoutes } from "./routes.server";
export { readVideoOrigins, type VideoOrigins } from "./video/lesson-video.server";
export { lockEnrolment } from "./sign-up.server";
export { readOfferingPage } from "./read-offering-page.server";
