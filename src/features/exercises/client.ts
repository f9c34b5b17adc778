export { ExerciseCount, LessonActivities } from "./components/lesson-activities";
