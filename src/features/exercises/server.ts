export { parseLesson } from "./markdown/parse-lesson";
export { servePython } from "./python/serve-python.server";
export { exerciseRoutes } from "./routes.server";
