export { countBlanks, questionLimits, type ExamRules, type Question, type QuestionType } from "./question";
