/** A length as people count it: 𠮷 is one character. */
export function characterCount(text: string): number {
  return [...text].length;
}

export function isEmailAddress(text: string): boolean {
  return text.length < 255 && /^[\w'+-]+(\.[\w'+-]+)*@([a-z\d][a-z\d-]*\.)+[a-z][a-z\d-]+$/i.test(text);
}
