import { dataOf } from "./client";
import { rightAnswers } from "./packs";

/** One client's calls to one certification. */
export function examOf(client, slug) {
  const path = (call) => `/business-api/engineer-cert/${slug}/${call}`;
  const exam = {
    client,
    path,
    signUp: () => client.post(path("signup"), { id: slug }),
    start: () => client.get(path("questions")),
    resume: (attemptId) => client.get(path("questions"), { attemptId }),
    save: (attemptId, questionId, value, seq) =>
      client.post(path("save-answer"), { attemptId, questionId, value, seq }),
    submit: (attemptId, answers) => client.post(path("submit-answer"), { attemptId, answers }),
    record: async () => dataOf(await client.get(path("user-answer"))),
    receive: (name) => client.post(path("certificate-receive"), { id: slug, name }),
    async sit() {
      dataOf(await exam.signUp());
      return dataOf(await exam.start());
    },
    async pass() {
      const { attemptId, questions } = await exam.sit();
      return dataOf(await exam.submit(attemptId, rightAnswers(questions)));
    },
  };
  return exam;
}
