export const exerciseLimits = {
  /** Exercises and practice questions in one chapter. */
  blocks: 100,
  idLength: 64,
  titleLength: 200,
  codeLength: 20_000,
  tests: 50,
  testLineLength: 2000,
  options: 26,
  runSeconds: 10,
};
